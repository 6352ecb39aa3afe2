import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { findSite } from '@/lib/places/site';
import { rowsOfKind } from '../history';
import { everyCreatureOf } from '../state/fight';
import { expectSoundTable } from '../testing/invariants';
import { atTheKeep } from './testing/at-the-keep';
import { randomRaid } from './testing/random-moves';

test.each([1, 2, 3, 4])("a site's losses are exactly those of its fights (seed %i)", (seed) => {
  const keep = atTheKeep();
  const { table } = keep;
  table.dice = seededDice(`site ${seed}`);

  const count = () => ({
    onRoster: keep
      .residents()
      .flatMap(({ members }) => members)
      .reduce((sum, { size, left }) => sum + (size ?? 0) - (left ?? 0), 0),
    inFights: rowsOfKind(table.history, 'fight')
      .flatMap(({ body }) => body.foes)
      .filter(({ standing }) => standing === 'defeated' || standing === 'surrendered').length,
  });

  for (let move = 0; move < 250; move++) {
    table.attempt(randomRaid(table, findSite(table.prep, 'keep'), table.dice));
    expectSoundTable(table.state, table.history);
    expect(count().onRoster).toBe(count().inFights);

    const groupsByFight = table.state.fights.flatMap((fight) => [
      ...new Set(everyCreatureOf(fight).map(({ member }) => member.groupId)),
    ]);
    expect(new Set(groupsByFight).size).toBe(groupsByFight.length);
    expect(keep.where('sleeper')).toBe('crypt');
  }
  expect(count().inFights).toBeGreaterThan(0);
});
