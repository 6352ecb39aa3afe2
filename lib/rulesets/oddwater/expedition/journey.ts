import type { Table } from '@/lib/engine/actors';
import type { Homecoming, Journey, Remark } from '@/lib/engine/journey';
import type { PrepIndex } from '@/lib/prep/records';
import { findBook } from '../atlas/atlas';
import { locationIn } from '../atlas/book';
import type { Location } from '../atlas/location';
import { companyOf, runUnderWay } from '../company';
import { recruitCalled, type RecruitId } from '../heroes';
import { isRecruited } from '../town/recruit';
import { expeditionOf } from './expedition';
import { PERCEPTION_XP } from './perception';
import { pointOf } from './progress';
import { dealingAt, ledgerIdOf, runOf, visitTo, type Heard, type Run } from './run';

/** A failed Perception check would tell the table that there was something to find. */
function remarksIn(heard: Heard): Remark[] {
  const { speaker, text } = heard;
  if (heard.kind === 'chatter') return [{ speaker, text, gain: null }];
  const gain = `${PERCEPTION_XP} XP${heard.recipients.length > 1 ? ' each' : ''}`;
  return heard.passed ? [{ speaker, text, gain }] : [];
}

/** Those whose conversation there has been played or skipped. */
function recruitsMetAt(run: Run, location: Location): RecruitId[] {
  return location.interactions
    .filter(({ kind }) => kind === 'conversation')
    .filter((each) => dealingAt(run, pointOf(location, each)).outcome !== 'open')
    .flatMap(({ recruit }) => recruit ?? []);
}

function namesOfJoined(table: Table, recruits: readonly RecruitId[]): string[] {
  return [...new Set(recruits)]
    .filter((id) => isRecruited(table, id))
    .map((id) => recruitCalled(id).name);
}

/** The ways are the run's own trail, since the book's paths and passages are the GM's to know. */
export function journeyOf(table: Table, prep: PrepIndex, pointId?: string): Journey | null {
  const expedition = expeditionOf(table, prep);
  if (!expedition) return null;
  const { book, run, here } = expedition;
  // An edit can cut every visited place, and leave the Company at one that it has yet to see.
  if (!visitTo(run, here.id)) return null;
  const shown = here.interactions.find((each) => ledgerIdOf(run, pointOf(here, each)) === pointId);
  return {
    title: book.name,
    places: run.visits
      .flatMap(({ location }) => locationIn(book, location) ?? [])
      .map(({ id, name, x, y }) => ({ id, name, x, y })),
    ways: run.trail,
    here: { id: here.id, name: here.name, text: here.text },
    remarks: here.id === run.place.location ? run.heard.flatMap(remarksIn) : [],
    shownText: shown?.text || null,
    joined: namesOfJoined(table, recruitsMetAt(run, here)),
  };
}

export function homecomingOf(table: Table, prep: PrepIndex): Homecoming | null {
  const run = runOf(table, companyOf(table).cameFrom);
  const book = run && findBook(prep, run.id);
  if (!book || !run.isFinished || runUnderWay(table)) return null;
  const met = book.locations.flatMap((location) => recruitsMetAt(run, location));
  const recruits = book.recruit ? [...met, book.recruit] : met;
  return { title: book.name, joined: namesOfJoined(table, recruits) };
}
