import { say } from '@/lib/engine/events';
import { recount, tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { findBook } from '../atlas/atlas';
import { whyUnplayable, type Book } from '../atlas/book';
import type { CommandOf } from '../commands';
import { adventurers, changeCompany, companyOf, runUnderWay } from '../company';
import { TIERS } from '../tiers';
import { refresh } from '../town/recovery';
import type { OddwaterPlay } from '../types';
import { arrive, firePassives, requireOutlook } from './arrive';
import { whyLocked } from './gates';
import { requireFreeToMove } from './readiness';
import { ruling } from './rulings';
import { changeRun, putRun, runOf, runSchema } from './run';

function requireBookToEnter(play: OddwaterPlay, bookId: string): Book {
  const book = findBook(play.prep, bookId) ?? refuse('That book is no longer in the atlas.');
  const unplayable = whyUnplayable(book);
  if (unplayable) refuse(unplayable);
  const out = runUnderWay(play);
  if (out) refuse(`The Company is out in ${out.name}. Return to Town first.`);
  requireFreeToMove(play);
  return book;
}

/** Rested never stacks, so a run that has it already leaves a lodging's waiting for the next. */
function takeRestedAlong(play: OddwaterPlay, bookId: string): void {
  const { isRested, isLodged } = companyOf(play);
  if (runOf(play, bookId)?.isRested || !(isRested || isLodged)) return;
  changeCompany(play, isRested ? { isRested: false } : { isLodged: false });
  changeRun(play, bookId, (run) => (run.isRested = true));
  tell(play, say`The Company is Rested for the whole of this run`);
}

function leaveTown(play: OddwaterPlay, bookId: string): void {
  takeRestedAlong(play, bookId);
  // A buff that is set in Town is for the adventure ahead.
  const { attackBuff } = companyOf(play);
  if (attackBuff !== 0) changeRun(play, bookId, (run) => (run.attackBuff = attackBuff));
  changeCompany(play, { outIn: bookId, attackBuff: 0 });
  play.output.setsOut = true;
  play.output.cue = { kind: 'journey' };
}

export function setOut(
  play: OddwaterPlay,
  { bookId, tier, overrule }: CommandOf<'setOut'>,
): string {
  const book = requireBookToEnter(play, bookId);
  const { name, locations } = book;
  const locked = whyLocked(companyOf(play), book, tier);
  const working = ruling(locked ? [locked] : [], overrule);
  tell(play, say`A new expedition sets out: ${name}, at ${TIERS[tier].name}`, { working });

  for (const hero of adventurers(play)) {
    refresh(play, hero);
    hero.vitals.conditions = [];
  }
  const start = locations[0] ?? refuse(`${name} has no location to start from.`);
  const place = { location: start.id, at: null };
  putRun(play, runSchema.parse({ id: bookId, name, occurrence: play.commandId, tier, place }));
  leaveTown(play, bookId);
  recount(play, { what: 'tiding', text: `The Company set out for ${name}` });
  recount(play, { what: 'arrival', place: start.name });
  arrive(play, bookId, start);
  return `setting out for ${name}`;
}

export function resumeRun(play: OddwaterPlay, { bookId }: CommandOf<'resumeRun'>): string {
  const { name } = requireBookToEnter(play, bookId);
  const run = runOf(play, bookId) ?? refuse(`The Company has not been to ${name} yet.`);
  if (run.isFinished) refuse(`That run of ${name} is finished. Start a new expedition.`);

  changeRun(play, bookId, (draft) => Object.assign(draft, { name, wasLost: false }));
  leaveTown(play, bookId);
  const { here } = requireOutlook(play);
  // If its place has been cut, the Company has just arrived at another, and heard what is there.
  if (here.id === run.place.location) firePassives(play, bookId, here);
  tell(play, say`The Company takes up ${name} again, at ${here.name}`);
  recount(play, { what: 'tiding', text: `The Company took up ${name} again, at ${here.name}` });
  return `resuming ${name}`;
}
