// The steps of stocking, and how each stands.
import type { SiteState } from '@/lib/engine/state/site';
import { counted } from '@/lib/engine/words';
import type { Site } from '@/lib/places/site';
import { GOLD_PER_TREASURE, treasureWords } from '@/lib/places/stocking/budget';
import { previewOf, roomsToStock } from '@/lib/places/stocking/preview/preview';
import { standingOf, STARTER_SLOTS } from '@/lib/places/stocking/section-tables';
import { specialsOn } from '@/lib/places/stocking/preview/specials';
import { tagsOf } from '@/lib/places/stocking/tags';
import { waysNote } from '@/lib/places/stocking/preview/ways-in';
import type { PrepIndex } from '@/lib/prep/records';
import type { Level } from '@/lib/prep/records/site';
import type { Stocking } from '@/lib/prep/records/stocking';

export const STEPS = ['tags', 'budget', 'tables', 'specials', 'roll', 'review'] as const;
export type Step = (typeof STEPS)[number];

export interface Work {
  site: Site;
  state: SiteState;
  prep: PrepIndex;
  level: Level;
  stocking: Stocking;
}

export type Progress = 'unrolled' | 'previewed' | 'stocked';

export function progressOf({ site, state, stocking }: Work): Progress {
  if (previewOf(site, state, stocking).length > 0) return 'previewed';
  return roomsToStock(site, state, stocking).length > 0 ? 'unrolled' : 'stocked';
}

/** Where the work was left, for an address that names no step. */
export const USUAL_STEP: Record<Progress, Step> = {
  unrolled: 'tags',
  previewed: 'roll',
  stocked: 'review',
};

function tagsState({ site, level }: Work): string {
  const tags = site.sectionsOn(level.id).flatMap((section) => tagsOf(level, section));
  return [...new Set(tags.map(({ name }) => name))].join(', ') || 'none yet';
}

function tablesState(work: Work): string {
  const standings = work.site
    .sectionsOn(work.level.id)
    .filter(({ id }) => work.site.roomsIn(id).length > 0)
    .flatMap((section) => STARTER_SLOTS.map((slot) => standingOf(work, section, slot)));
  if (standings.includes('stale')) return 'to remake';
  const own = standings.filter((standing) => standing === 'own').length;
  if (own > 0) return `${own} yours`;
  return standings.includes('starter') ? 'starters' : 'automatic';
}

function specialsState({ site, level }: Work): string {
  const { length } = specialsOn(site, level);
  return length > 0 ? `${length} placed` : 'none';
}

function rollState(work: Work): string {
  const { site, state, stocking } = work;
  const words: Record<Progress, string> = {
    unrolled: counted(roomsToStock(site, state, stocking).length, 'room'),
    previewed: 'in preview',
    stocked: 'done',
  };
  return words[progressOf(work)];
}

function reviewState(work: Work): string {
  if (progressOf(work) === 'unrolled') return 'to come';
  const { site, level } = work;
  const notes = site.sectionsOn(level.id).filter((section) => waysNote(site, section));
  return notes.length > 0 ? counted(notes.length, 'note') : 'no notes';
}

/** A word or two for each step. */
export function statesOf(work: Work): Record<Step, string> {
  const { treasure } = work.level;
  return {
    tags: tagsState(work),
    budget: treasure === null ? 'automatic' : treasureWords(treasure * GOLD_PER_TREASURE),
    tables: tablesState(work),
    specials: specialsState(work),
    roll: rollState(work),
    review: reviewState(work),
  };
}
