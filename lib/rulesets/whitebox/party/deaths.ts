import type { Play } from '@/lib/engine/play';
import type { Hero } from '@/lib/engine/state/party';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';
import { clockWords } from '@/lib/places/clock';
import { roomTitle } from '@/lib/places/site';
import { sheetOf } from '../hero';
import { changeState, stateOf } from '../state';
import type { Death } from './retinue';

function deathOf({ state, prep }: Play, before: TableState, hero: Hero): Death {
  // The command that killed them may have begun the fight, or ended it.
  const fight = [activeFight(state), activeFight(before)].find((each) =>
    each?.combatants.some(({ id }) => id === hero.id),
  );
  const roomId =
    fight?.place?.roomId ?? state.sites.find(({ partyRoomId }) => partyRoomId)?.partyRoomId;
  const room = roomId ? prep.get(roomId) : undefined;
  const employer = state.party.heroes.find(({ id }) => id === hero.companion?.employerId);
  return {
    heroId: hero.id,
    name: hero.name,
    calling: sheetOf(hero).calling,
    employer: employer?.name ?? null,
    minutes: state.clock.minutes,
    fight: fight?.name ?? null,
    room: room?.kind === 'room' ? roomTitle(room) : null,
  };
}

/** Enters each hireling who has just fallen, and strikes out anyone who lives again. */
export function keepRollOfTheDead(play: Play, before: TableState): void {
  const { heroes } = play.state.party;
  const { dead } = stateOf(play).retinue;
  const stillDead = dead.filter(
    ({ heroId }) => heroes.find(({ id }) => id === heroId)?.fallen ?? true,
  );
  const justFallen = heroes.filter(
    ({ id, companion, fallen }) =>
      companion && fallen && before.party.heroes.some((was) => was.id === id && !was.fallen),
  );
  if (justFallen.length === 0 && stillDead.length === dead.length) return;
  const deaths = justFallen.map((hero) => deathOf(play, before, hero));
  changeState(play, ({ retinue }) => (retinue.dead = [...stillDead, ...deaths]));
}

/** "Day 1, 09:20 · Goblin guards · 2. Hall". A fight that is named for its room says it once. */
export function whenAndWhere({ minutes, fight, room }: Death): string {
  const place = room && fight?.includes(room) ? null : room;
  const cause = fight && place?.includes(fight) ? null : fight;
  return [clockWords(minutes), cause, place].filter(Boolean).join(' · ');
}
