import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { party } from '@/lib/engine/testing';

function withOrla(roster = []) {
  const table = party()
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla Venn', alias: 'The Widow' })
    .prepare({ kind: 'npc', id: 'rat', name: 'Rat Harker', alias: 'Whiskers' })
    .prepare({ kind: 'fight', id: 'quay', name: 'The quay', roster });
  table.dice = seededDice(1);
  table.do({ type: 'fight.start', plannedId: 'quay' });
  return table;
}

const aliasOf = (table) => table.fight.combatants.find(({ kind }) => kind === 'creature').alias;

test.each([
  [{ name: 'Orla Venn' }, 'The Widow'],
  [{ name: 'orla venn' }, 'The Widow'],
  [{ name: 'Orla' }, 'The Widow'],
  [{ name: 'Orla’s pet' }, 'The Widow’s pet'],
  [{ name: 'Orla Venn', alias: 'Shape' }, 'Shape'],
  [{ name: 'Tom Venn' }, ''],
  [{}, ''],
])('a rat described as %j has the alias %j, planned or added', (details, alias) => {
  expect(aliasOf(withOrla([{ id: 'one', creatureId: 'rat', ...details }]))).toBe(alias);
  const table = withOrla();
  table.do({ type: 'fight.add', creature: 'rat', ...details });
  expect(aliasOf(table)).toBe(alias);
});

test("a stat block with an NPC's name takes their alias", () => {
  const table = withOrla();
  table.do({ type: 'fight.add', creature: { name: 'Orla Venn', hp: 9, ac: 12 } });
  expect(aliasOf(table)).toBe('The Widow');
});

test('so does a creature that is renamed, until the alias is cleared', () => {
  const table = withOrla([{ id: 'one', creatureId: 'rat' }]);
  table.set('Rat', { name: 'Orla Venn', alias: '' });
  expect(aliasOf(table)).toBe('The Widow');
  table.set('Orla Venn', { name: 'Orla Venn', alias: '' });
  expect(aliasOf(table)).toBe('');
});
