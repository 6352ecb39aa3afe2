import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { rowsOfKind } from '../history';
import { everyCreatureOf } from '../state/fight';
import { activeFight } from '../state/table-state';
import { expectSoundTable } from '../testing/invariants';
import { atTheKeep } from './testing/at-the-keep';

const ROOMS = ['gate', 'hall', 'barracks', 'kitchen', 'chapel', 'vault', 'crypt', 'well'];

function randomMove({ table, residents }, dice) {
  const pick = (list) => list[dice(Math.max(list.length, 1)) - 1];
  const fight = activeFight(table.state);
  const foes = fight?.combatants.filter(({ kind }) => kind === 'creature') ?? [];
  const targetIds = [pick(foes)?.id ?? 'nobody'];
  const siteId = 'keep';
  return pick([
    { type: 'room.enter', roomId: pick(ROOMS) },
    { type: 'room.fight', roomId: pick(residents()).room.id },
    { type: 'group.move', groupId: pick(residents()).group.id, roomId: pick([...ROOMS, null]) },
    { type: 'clock.pass', span: pick(['turn', 'turn', 'hour', 'day']) },
    { type: 'alarm.raise', roomId: pick(ROOMS) },
    { type: pick(['alarm.spread', 'alarm.end']), siteId },
    { type: 'site.roster', siteId, isSecond: dice(2) === 1 },
    { type: 'actor.damage', targetIds, amount: pick(['2', '99']) },
    { type: 'actor.set', targetIds, changes: { standing: pick(['fled', 'surrendered']) } },
    { type: 'fight.remove', targetIds },
    {
      type: 'fight.wave',
      waveId: fight?.waves[0]?.id ?? 'none',
      action: pick(['bringIn', 'callOff']),
    },
    { type: pick(['fight.next', 'fight.pause', 'fight.end', 'fight.end']) },
    { type: 'fight.resume', fightId: pick(table.state.fights)?.id ?? 'none' },
  ]);
}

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
    table.attempt(randomMove(keep, table.dice));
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
