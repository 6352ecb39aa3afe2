import { expect, test } from 'vitest';
import { recordOf } from '@/lib/engine/fight/fight-record';
import { cast, facing, order } from './testing';

const BEARS = { creature: { creatureId: 'bear', count: 2 } };

test('they share one initiative even where creatures roll apart, and leave with the concentration', () => {
  const table = facing('wracker', { rules: { groupInitiative: false } }).rolling(12);
  cast(table, 'Isolde', 'conjure animals', [], BEARS);
  expect(table.order).toEqual(['Pim', 'Wracker', 'Bear A', 'Bear B', 'Isolde']);
  table.next(2);
  table.afflict('Isolde', 'Stunned');
  expect([table.order, table.turn]).toEqual([['Pim', 'Wracker', 'Isolde'], 'Isolde, round 1']);
});

test('an elemental turns hostile instead, and still gives no XP', () => {
  const table = facing('wracker').rolling(12);
  cast(table, 'Isolde', 'conjure elemental', [], { creature: { creatureId: 'bear' } });
  expect(table.actor('Bear').combatant.side).toBe('party');
  table.damage('Isolde', 20);
  expect(table.actor('Bear').combatant.side).toBe('foes');
  table.damage('Bear', 12);
  expect(recordOf(table, table.fight, 0).foes.map(({ name }) => name)).toEqual(['Wracker']);
});

test('those that take no concentration outlast their summoner', () => {
  const table = facing('wracker');
  order(table, {
    type: 'summon',
    actorId: table.id('Wracker'),
    creatureId: 'bear',
    initiative: 1,
    afterwards: 'stay',
  });
  table.damage('Wracker', 30);
  expect(table.actor('Bear').combatant).toMatchObject({ side: 'foes', standing: 'fighting' });
});

test('an elemental whose hour runs out vanishes, but breaks free if it is let go sooner', () => {
  const afterTurns = (count) => {
    const table = facing('wracker').rolling(12);
    cast(table, 'Isolde', 'conjure elemental', [], { creature: { creatureId: 'bear' } });
    table.do({ type: 'clock.pass', span: 'turn', count });
    return table;
  };
  expect(afterTurns(6).order).toEqual(['Pim', 'Wracker', 'Isolde']);
  const sooner = afterTurns(5);
  expect(sooner.actor('Bear').combatant.side).toBe('party');
  sooner.afflict('Isolde', 'Stunned');
  expect(sooner.actor('Bear').combatant.side).toBe('foes');
});
