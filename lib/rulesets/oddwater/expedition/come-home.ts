import { say } from '@/lib/engine/events';
import { recount, tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';
import { atlasOf } from '../atlas/atlas';
import { whyUnplayable } from '../atlas/book';
import type { CommandOf } from '../commands';
import { changeCompany, companyOf, runUnderWay, type Company } from '../company';
import { TIER_IDS, TIERS } from '../tiers';
import { isRecruited, recruit } from '../town/recruit';
import type { OddwaterPlay } from '../types';
import { requireOutlook } from './arrive';
import { hasCompleted, whyLocked } from './gates';
import { namesOf } from './progress';
import { hasFallenWhole, requireFreeToMove, whyInBattle } from './readiness';
import { ruling } from './rulings';
import { changeRun, type Run } from './run';
import { goOnFrom } from './travel';
import { barsToFinish } from './ways';

function comeHome(play: OddwaterPlay, bookId: string, changes: Partial<Run> = {}): void {
  changeRun(play, bookId, (run) => Object.assign(run, { heard: [], ...changes }));
  changeCompany(play, { outIn: null, cameFrom: bookId });
}

/** It needs no book, so no edit can keep the Company out. */
export function returnToTown(play: OddwaterPlay): string {
  const run = runUnderWay(play) ?? refuse('The Company is in Town already.');
  const battle = whyInBattle(play);
  if (battle) refuse(battle);
  comeHome(play, run.id);
  tell(play, say`The Company returns to Town. ${run.name} can be resumed`);
  recount(play, { what: 'tiding', text: 'The Company returned to Town' });
  // With no journey left, this shows the party in place of the last spoils.
  play.output.cue = { kind: 'journey' };
  return 'returning to Town';
}

/** A change in who is active or absent may leave only the fallen, and is no defeat. */
function hasJustBeenBeaten(before: TableState, after: TableState): boolean {
  if (!hasFallenWhole(after) || activeFight(after)) return false;
  const out = after.party.heroes.filter(({ inReserve, absent }) => !inReserve && !absent);
  const wasUp = before.party.heroes.filter(({ fallen }) => !fallen).map(({ id }) => id);
  return before.now.fightId !== null || out.some(({ id }) => wasUp.includes(id));
}

/** Follows every command, so that a lethal trap ends an expedition just as a lost battle does. */
export function noteDefeat(play: OddwaterPlay, before: TableState): void {
  if (!hasJustBeenBeaten(before, play.state)) return;
  play.output.cue = { kind: 'homecoming' };
  const run = runUnderWay(play);
  if (!run) return;
  comeHome(play, run.id, { wasLost: true });
  tell(play, say`The Company is carried to Town. ${run.name} can be resumed after the Temple`);
  recount(play, { what: 'tiding', text: 'The Company was defeated, and carried back to Town' });
}

function tellOfOpenings(play: OddwaterPlay, before: Company): void {
  const books = atlasOf(play.prep).filter((book) => whyUnplayable(book) === null);
  for (const tier of TIER_IDS) {
    const opened = books.filter(
      (book) => whyLocked(before, book, tier) && !whyLocked(companyOf(play), book, tier),
    );
    if (opened.length > 0) tell(play, say`${TIERS[tier].name} opens for ${namesOf(opened)}`);
  }
}

export function finishBook(play: OddwaterPlay, { overrule }: CommandOf<'finishBook'>): string {
  const outlook = requireOutlook(play);
  const { book, run } = outlook;
  requireFreeToMove(play);
  const working = ruling(barsToFinish(outlook), overrule);
  tell(play, say`${book.name} is complete at ${TIERS[run.tier].name}`, { working });

  goOnFrom(play, outlook);
  comeHome(play, book.id, { isFinished: true });
  recount(play, { what: 'tiding', text: `The Company finished ${book.name}, and came home` });
  const before = companyOf(play);
  if (!hasCompleted(before, book.id, run.tier)) {
    changeCompany(play, { completed: [...before.completed, { book: book.id, tier: run.tier }] });
  }
  if (book.recruit && !isRecruited(play, book.recruit)) {
    recruit(play, { type: 'recruit', recruitId: book.recruit });
  }
  tellOfOpenings(play, before);
  play.output.cue = { kind: 'homecoming' };
  return `finishing ${book.name}`;
}
