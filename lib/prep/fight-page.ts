import { groupBy } from '@/lib/engine/grouping';
import { changed, type Change } from './change';
import { placedIds, SHEET_SLOTS } from './markdown';
import { linesOf, type Rosters } from './outlook';
import { recordsOfKind, type PrepIndex } from './records';
import type { PlannedFight, RosterLine } from './records/planned-fight';
import { placeLine } from './session-edits';
import type { SessionPrep } from './session-prep';

/** The lowest number that none of the session's fight pages has. */
export function newPageOf(
  fights: readonly PlannedFight[],
  sessionId: string,
): PlannedFight['pageOf'] {
  const taken = new Set(
    fights.flatMap(({ pageOf }) => (pageOf?.sessionId === sessionId ? [pageOf.number] : [])),
  );
  let number = 1;
  while (taken.has(number)) number += 1;
  return { sessionId, number };
}

/** The ids of the sessions on whose pages the fight stands. */
export function nightsPlacing(records: PrepIndex, fightId: string): string[] {
  const pages = recordsOfKind(records, 'page').filter(({ markdown }) =>
    placedIds(markdown).includes(fightId),
  );
  return [...new Set(pages.map(({ sessionId }) => sessionId))];
}

/** Makes a fight one night's again. The page's prose and map are kept, in case it gets one back. */
export function foldIntoNight(fight: PlannedFight, prep: SessionPrep): Change[] {
  const isPlaced = [prep.oneSheet, prep.prepRead].some(({ markdown }) =>
    placedIds(markdown).includes(fight.id),
  );
  const placing = isPlaced ? [] : [placeLine(prep, SHEET_SLOTS.monsters, fight.id)];
  return [changed(fight, { pageOf: null }), ...placing];
}

/** One stat block's worth of a fight: a creature under one name, in whichever waves it comes. */
export interface CastMember {
  /** The first line that has it. */
  line: RosterLine;
  lineIds: string[];
  /** The lines that share each of its tactics. With no tactics at all, one blank entry. */
  tactics: { text: string; lineIds: string[] }[];
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupBy(items, keyOf).values()];
}

function tacticsOf(lines: RosterLine[]): CastMember['tactics'] {
  const written = lines.filter(({ tactics }) => tactics !== '');
  return grouped(written.length > 0 ? written : lines, ({ tactics }) => tactics).map((alike) => ({
    text: alike[0]?.tactics ?? '',
    lineIds: alike.map(({ id }) => id),
  }));
}

export function castOf(fight: Rosters): CastMember[] {
  return grouped(linesOf(fight), ({ creatureId, name }) => `${creatureId} ${name}`).flatMap(
    (lines) =>
      lines[0]
        ? [{ line: lines[0], lineIds: lines.map(({ id }) => id), tactics: tacticsOf(lines) }]
        : [],
  );
}

export function withLines(
  fight: Rosters,
  lineIds: readonly string[],
  change: Partial<RosterLine>,
): Rosters {
  const rewrite = (roster: RosterLine[]): RosterLine[] =>
    roster.map((line) => (lineIds.includes(line.id) ? { ...line, ...change } : line));
  return {
    roster: rewrite(fight.roster),
    waves: fight.waves.map((wave) => ({ ...wave, roster: rewrite(wave.roster) })),
  };
}
