import { describe, expect, test } from 'vitest';
import { watch } from '@/lib/screen/testing/watch';
import { company } from '../testing';

const status = (name, rest = {}) => ({
  id: name,
  name,
  effect: 'none',
  isAutomatic: true,
  weight: 0,
  status: { name, ...rest },
});
const TOAD = { actions: [status('Frozen'), status('Poison'), status('Locked', { turns: 2 })] };
const left = (table, name) =>
  table.actor(name).vitals.conditions.map(({ countdown }) => countdown?.left);
const losesTurn = (table) => table.told.some((line) => line.endsWith('loses the turn'));

describe('across fights', () => {
  test('a status from a paused fight runs down in the next, from where it was', () => {
    const table = company().battle([TOAD]);
    table.act('Toad', 'Poison', 'Finch');
    table.act('Toad', 'Frozen', 'Finch');
    table.act('Maud', 'guard', 'Finch');
    table.do({ type: 'fight.start', terms: { partyRoll: 7, foesRoll: 7 } });
    table.next(12);
    expect([table.hp('Finch'), table.conditions('Finch')]).toEqual([14, []]);
  });

  test('one gained during a pause starts to run when the fight resumes', () => {
    const table = company().battle();
    const fightId = table.fight.id;
    table.do({ type: 'fight.pause' });
    table.afflict('Finch', 'Poison');
    table.do({ type: 'fight.resume', fightId });
    table.next(15);
    expect([table.hp('Finch'), table.conditions('Finch')]).toEqual([14, []]);
  });
});

describe('a refresh', () => {
  test('never shortens a status, whether it comes by hand or from an action', () => {
    const table = company().battle([TOAD]);
    table.act('Toad', 'Locked', 'Finch');
    table.afflict('Finch', 'Locked');
    table.afflict('Finch', 'Poison', { duration: { kind: 'rounds', rounds: 10 } });
    table.act('Toad', 'Poison', 'Finch');
    expect(left(table, 'Finch')).toEqual([2, 10]);
  });

  test('in a turn that is lost does not give that turn back', () => {
    const table = company().battle([TOAD]);
    table.act('Toad', 'Frozen', 'Finch');
    table.next();
    table.act('Toad', 'Frozen', 'Finch');
    expect(table.refuses({ type: 'act', actorId: table.id('Finch'), move: 'defend' })).toMatch(
      /loses the turn/,
    );
    expect([3, 3].map((presses) => (table.next(presses), losesTurn(table)))).toEqual([true, false]);
  });

  test("keeps the GM's note, and their secret", () => {
    const table = company().battle([TOAD]);
    table.afflict('Finch', 'Poison', { secret: true, note: 'The soup' });
    table.act('Toad', 'Poison', 'Finch');
    expect(table.actor('Finch').vitals.conditions).toMatchObject([
      { secret: true, note: 'The soup' },
    ]);
  });
});

test('a status gained in its own turn costs the next, even if that turn is given away by hand', () => {
  const table = company().battle([TOAD]);
  table.afflict('Maud', 'Frozen');
  table.do({ type: 'fight.set', turnId: table.id('Toad') });
  table.next();
  expect(losesTurn(table)).toBe(true);
});

test('a secret status is given away by neither a lost turn nor a block', () => {
  const table = company().battle();
  for (const name of ['Frozen', 'Aura']) table.afflict('Toad', name, { secret: true });
  const screen = watch(table);
  table.rolling(7).act('Maud', 'strike', 'Toad');
  expect(table.told).toEqual(["Maud's Strike at Toad: BLOCK"]);
  table.next(2);
  expect(losesTurn(table)).toBe(true);
  expect(screen.fight.event).toBe('Maud attacks Toad: MISS.');
});

test("a status chance takes a d100 from 1 to 100, and frost's immune face the resisted Freeze", () => {
  const table = company({ foeRolls: 'gm' }).hero('Ada', { immunities: ['frost'] });
  table.battle([{ actions: [status('Frozen', { chance: 40 })] }]).act('Toad', 'Frozen', 'Ada');
  expect(table.prompts).toEqual(['Toad: 20% chance of Frozen on Ada']);
  expect(() => table.answer(0)).toThrow('A 00 is 100.');
});
