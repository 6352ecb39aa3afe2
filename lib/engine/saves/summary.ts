import * as z from 'zod';
import { clockWords } from '@/lib/places/clock';
import { findSite, roomTitle } from '@/lib/places/site';
import { placedIds } from '@/lib/prep/markdown/links';
import { findRecord, type PrepIndex } from '@/lib/prep/records';
import type { GameSession } from '@/lib/prep/records/session';
import { heroActor, type HostedTable, type Table } from '../actors';
import { formatCoins } from '../ledger/coins';
import { balanceOf } from '../ledger/holdings';
import { PURSE, type Hero } from '../state/party';
import { activeFight } from '../state/table-state';

const savedHeroSchema = z.object({
  name: z.string(),
  level: z.int(),
  hp: z.int(),
  maxHp: z.int(),
  fallen: z.boolean(),
});

/** What tells one save from another. It copies every name, so that no later edit alters it. */
export const saveSummarySchema = z.object({
  /** The number of the game session that was under way. */
  session: z.int().nullable(),
  place: z.string().nullable(),
  /** The fight on the table. In round 0 it was still being set up. */
  fight: z.object({ name: z.string(), round: z.int() }).nullable(),
  heroes: z.array(savedHeroSchema),
  purse: z.string(),
});

export type SaveSummary = z.infer<typeof saveSummarySchema>;
export type SavedHero = z.infer<typeof savedHeroSchema>;

/** For rules that keep no track of places: the night, and how far into its scenes the party is. */
function placeInStory({ state }: Table, prep: PrepIndex, session: GameSession): string {
  const placed = placedIds(findRecord(prep, 'page', session.oneSheetId)?.markdown ?? '');
  const latestId = state.progress.scenesTicked.findLast((id) => placed.includes(id));
  const scene = latestId && findRecord(prep, 'scene', latestId);
  return scene ? `${session.name}, after “${scene.name}”` : session.name;
}

function placeInSite({ state }: Table, prep: PrepIndex): string | undefined {
  const here = state.sites.find(({ partyRoomId }) => partyRoomId !== null);
  const site = here && findSite(prep, here.id);
  const room = site?.room(here?.partyRoomId);
  if (!site || !room) return undefined;
  return `${site.record.name}, ${roomTitle(room)} (${clockWords(state.clock.minutes)})`;
}

function savedHero(table: Table, hero: Hero): SavedHero {
  const { name, vitals, maxHp } = heroActor(table, hero);
  const { level } = table.rules.describeHero(hero.sheet);
  return { name, level, hp: vitals.hp, maxHp, fallen: hero.fallen };
}

export function summaryOf(table: HostedTable, prep: PrepIndex): SaveSummary {
  const { state, rules } = table;
  const { sessionId } = state.nights;
  const session = sessionId === null ? undefined : findRecord(prep, 'session', sessionId);
  const fight = activeFight(state);
  return {
    session: session?.number ?? null,
    place:
      placeInSite(table, prep) ??
      rules.whereabouts?.(table, prep) ??
      (session ? placeInStory(table, prep, session) : null),
    fight: fight ? { name: fight.name, round: fight.round } : null,
    heroes: state.party.heroes
      .filter(({ inReserve, companion }) => !inReserve && companion === null)
      .map((hero) => savedHero(table, hero)),
    purse: formatCoins(balanceOf(state.party, PURSE, 'coin'), rules.coins),
  };
}
