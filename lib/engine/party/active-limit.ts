import type { CampaignSettings } from '@/lib/prep/campaign';
import type { Table } from '../actors';
import type { Play } from '../play';
import { refuse } from '../refusal';
import type { Hero } from '../state/party';

type Limited = Pick<Table, 'state' | 'rules'> & { settings: CampaignSettings };

function limitOf({ rules, settings }: Limited): number {
  return rules.activeLimit?.(settings.rules) ?? Infinity;
}

/** The fallen and the absent keep their places. Companions need none. */
export function hasRoomFor(table: Limited, hero: Pick<Hero, 'id' | 'companion'>): boolean {
  const others = table.state.party.heroes.filter(
    ({ id, inReserve, companion }) => id !== hero.id && !inReserve && companion === null,
  );
  return hero.companion !== null || others.length < limitOf(table);
}

export function requireRoomFor(play: Play, hero: Hero): void {
  if (hasRoomFor(play, hero)) return;
  refuse(
    `All ${limitOf(play)} active places are taken. On the Party page, Make active offers a swap or one more place.`,
  );
}
