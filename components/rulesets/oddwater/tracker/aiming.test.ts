import { expect, test } from 'vitest';
import { company } from '@/lib/rulesets/oddwater/testing';
import { aimedMoves, proposedAim } from './aiming';

function battle() {
  const actions = [
    { id: 'mend', name: 'Mend', targets: 'ally', effect: 'heal' },
    { id: 'wash', name: 'Wash', targets: 'ally', effect: 'none', cures: ['Poison'] },
  ];
  return company().hero('Wick', { initiative: 1, actions }).battle();
}

const suitedTo = (table, name, key) =>
  aimedMoves(table, table.actor(name)).find(({ move }) => move.key === key).aim.suitedIds;

test('an attack suits opponents alone, and a guard suits others before its user', () => {
  const table = battle();
  expect(suitedTo(table, 'Maud', 'strike')).toEqual(table.ids('Toad'));
  expect(suitedTo(table, 'Maud', 'guard')).toEqual(table.ids('Finch', 'Wick', 'Maud'));
  expect(suitedTo(table, 'Maud', 'defend')).toEqual(table.ids('Maud'));
});

test('healing starts on the worst hurt, and a cure on whoever has what it cures', () => {
  const table = battle();
  table.do({ type: 'actor.damage', targetIds: table.ids('Wick'), amount: '9' });
  table.do({ type: 'condition.add', targetIds: table.ids('Finch'), name: 'Poison' });
  expect(suitedTo(table, 'Wick', 'mend')[0]).toBe(table.id('Wick'));
  expect(suitedTo(table, 'Wick', 'wash')[0]).toBe(table.id('Finch'));
});

test("only what is left of a creature's turn is proposed", () => {
  const table = company().battle([{ initiative: 9 }]);
  expect(proposedAim(table, table.actor('Toad')).command).toMatchObject({ move: 'bite' });
  expect(proposedAim(table, table.actor('Maud'))).toBeNull();
  table.rolling(1).act('Toad', 'bite', 'Maud');
  expect(proposedAim(table, table.actor('Toad'))).toBeNull();
});
