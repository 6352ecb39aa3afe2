import type { Table } from '@/lib/engine/actors';
import type { Attempted, Homecoming, Journey, Remark, Spotlight } from '@/lib/engine/journey';
import { capitalised } from '@/lib/engine/words';
import type { PrepIndex } from '@/lib/prep/records';
import { findBook } from '../atlas/atlas';
import { locationIn } from '../atlas/book';
import { challengeOf, type Interaction } from '../atlas/interaction';
import type { Location } from '../atlas/location';
import { VERDICTS } from '../challenges/attempt';
import { companyOf, runUnderWay } from '../company';
import { recruitCalled, type RecruitId } from '../heroes';
import { isRecruited } from '../town/recruit';
import { expeditionOf, type Expedition } from './expedition';
import { PERCEPTION_XP } from './perception';
import { pointOf } from './progress';
import { hasFallenWhole } from './readiness';
import { dealingAt, ledgerIdOf, runOf, visitTo, type Heard, type Run } from './run';
import { choicesFrom, choicesIdOf } from './ways';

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

function interactionAt({ run, here }: Expedition, pointId?: string): Interaction | undefined {
  return here.interactions.find((each) => ledgerIdOf(run, pointOf(here, each)) === pointId);
}

/** Undefined once the attempt is undone, or the Company has moved on. */
function resultOf(
  expedition: Expedition,
  { pointId, count, passed }: Attempted,
): { verdict: Journey['verdict']; text: string } | undefined {
  const { run, here } = expedition;
  const tried = interactionAt(expedition, pointId);
  const challenge = tried && challengeOf(tried);
  if (!challenge || dealingAt(run, pointOf(here, tried)).attempts !== count) return undefined;
  const words = capitalised(VERDICTS[challenge.form][passed ? 'passed' : 'failed']);
  return { verdict: { words, passed }, text: challenge[passed ? 'success' : 'failure'].text };
}

/** The ways are the run's own trail, since the book's paths and passages are the GM's to know. */
export function journeyOf(
  table: Table,
  prep: PrepIndex,
  { pointId, attempted }: Spotlight = {},
): Journey | null {
  const expedition = expeditionOf(table, prep);
  if (!expedition) return null;
  const { book, run, here } = expedition;
  // An edit can cut every visited place, and leave the Company at one that it has yet to see.
  if (!visitTo(run, here.id)) return null;
  const result = attempted && resultOf(expedition, attempted);
  // A riddle stays up until it is solved.
  const riddle = result?.verdict?.passed ? '' : interactionAt(expedition, pointId)?.text;
  return {
    title: book.name,
    places: run.visits
      .flatMap(({ location }) => locationIn(book, location) ?? [])
      .map(({ id, name, x, y }) => ({ id, name, x, y })),
    ways: run.trail,
    here: { id: here.id, name: here.name, text: here.text },
    remarks: here.id === run.place.location ? run.heard.flatMap(remarksIn) : [],
    shownText: riddle || result?.text || null,
    verdict: result?.verdict ?? null,
    choices: pointId === choicesIdOf(expedition) ? choicesFrom(expedition) : [],
    joined: namesOfJoined(table, recruitsMetAt(run, here)),
  };
}

export function homecomingOf(table: Table, prep: PrepIndex): Homecoming | null {
  if (hasFallenWhole(table.state)) return { title: 'The Company', joined: [], isDefeat: true };
  const run = runOf(table, companyOf(table).cameFrom);
  const book = run && findBook(prep, run.id);
  if (!book || !run.isFinished || runUnderWay(table)) return null;
  const met = book.locations.flatMap((location) => recruitsMetAt(run, location));
  const recruits = book.recruit ? [...met, book.recruit] : met;
  return { title: book.name, joined: namesOfJoined(table, recruits), isDefeat: false };
}
