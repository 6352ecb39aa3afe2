import { afterEach, expect, test } from 'vitest';
import { focus, NO_FOCUS } from '@/components/table/focus';
import { pickedOfSide, whoIsUp } from '@/components/table/targets';
import { layOut } from '@/components/tracker/order-lines';
import { party } from '@/lib/rulesets/whitebox/testing';
import { aimAt, proposedAim } from './aiming';

afterEach(() => focus.set(NO_FOCUS));

test('each side has a heading, and a mob of 60 is one line', () => {
  const table = party().battle([{ count: 60 }]);
  table.rolling(1).attack('Brann');
  const { lines } = layOut(table, table.fight);
  expect(lines.map(({ heading, members }) => heading ?? members.length)).toEqual([
    { name: 'The party', standing: 2, yetToAct: 1 },
    1,
    1,
    { name: 'The foes', standing: 60, yetToAct: null },
    60,
  ]);
  const up = lines.flatMap(({ members }) => members).filter(({ isUp }) => isUp);
  expect(up.map(({ actor }) => actor.name)).toEqual(['Ila']);
});

test('the next of a side is up once one has struck, unless the GM points at another', () => {
  const table = party().hero('Odo').battle();
  table.rolling(1).attack('Brann');
  expect(whoIsUp(table).name).toBe('Ila');
  expect(proposedAim(table, table.actor('Brann'))).toBeNull();

  focus.set({ ...NO_FOCUS, cursorId: table.id('Odo') });
  expect(pickedOfSide(table).name).toBe('Odo');
  focus.set({ ...NO_FOCUS, cursorId: table.id('Orc') });
  expect(pickedOfSide(table)).toBeUndefined();
});

test('a hero starts on the most hurt foe', () => {
  const table = party().battle([{ count: 3 }]);
  table.damage('Orc B', 1);
  expect(aimAt(table, table.actor('Ila'), 0).suitedIds).toEqual(
    table.ids('Orc B', 'Orc A', 'Orc C'),
  );
});
