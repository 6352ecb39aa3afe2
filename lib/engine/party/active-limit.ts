import type { Play } from '../play';
import { refuse } from '../refusal';
import type { Hero } from '../state/party';

function limitOf(play: Play): number {
  return play.rules.activeLimit?.(play.settings.rules) ?? Infinity;
}

/** The fallen and the absent keep their places. Companions need none. */
export function hasRoomFor(play: Play, hero: Pick<Hero, 'id' | 'companion'>): boolean {
  const others = play.state.party.heroes.filter(
    ({ id, inReserve, companion }) => id !== hero.id && !inReserve && companion === null,
  );
  return hero.companion !== null || others.length < limitOf(play);
}

export function requireRoomFor(play: Play, hero: Hero): void {
  if (hasRoomFor(play, hero)) return;
  refuse(
    `All ${limitOf(play)} active places are taken. Put someone in reserve, or raise the limit in House values.`,
  );
}
