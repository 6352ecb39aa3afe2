import { say } from '@/lib/engine/events';
import { recount, tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { interactionIn, locationIn } from '../atlas/book';
import type { Interaction } from '../atlas/interaction';
import type { CommandOf } from '../commands';
import type { OddwaterPlay } from '../types';
import { arrive, requireOutlook } from './arrive';
import type { Expedition } from './expedition';
import { progressOf, requiredAt } from './progress';
import { requireFreeToMove } from './readiness';
import { ruling } from './rulings';
import { changeRun } from './run';
import { noteCleared, noteOutcome } from './settle';
import { branchTaken, wayTo, type Way } from './ways';

/** Going on from a location skips whatever the GM has overruled, and settles the way that is taken. */
export function goOnFrom(play: OddwaterPlay, expedition: Expedition, passage?: Interaction): void {
  const { book, run, here } = expedition;
  const isLeftUndone = (each: Interaction): boolean =>
    requiredAt(run, here).includes(each) ||
    // Nobody is left behind because the Company did not stop to talk.
    (each.kind === 'conversation' &&
      each.recruit !== null &&
      progressOf(run, here, each) === 'open');
  for (const each of here.interactions) {
    if (passage ? each === passage : each.kind === 'travel') {
      noteOutcome(play, book.id, here, each, { outcome: 'done', isWon: true });
    } else if (isLeftUndone(each)) {
      noteOutcome(play, book.id, here, each, { outcome: 'skipped' });
    }
  }
  noteCleared(play, book.id, here);
}

function noteWay(play: OddwaterPlay, expedition: Expedition, { to, path }: Way): void {
  const { book, here } = expedition;
  const choosesBranch = path?.isExclusive && !branchTaken(expedition, here);
  changeRun(play, book.id, (run) => {
    if (!run.trail.some((way) => way.from === here.id && way.to === to.id)) {
      run.trail.push({ from: here.id, to: to.id });
    }
    if (choosesBranch) {
      run.forks = [...run.forks.filter(({ at }) => at !== here.id), { at: here.id, took: to.id }];
    }
  });
}

export function travel(play: OddwaterPlay, command: CommandOf<'travel'>): string {
  const outlook = requireOutlook(play);
  const { book, here } = outlook;
  requireFreeToMove(play);
  const to = locationIn(book, command.to) ?? refuse(`${book.name} has no such location.`);
  if (to.id === here.id) refuse(`The Company is at ${here.name} already.`);
  const way = wayTo(outlook, to, command.passage);
  const { passage } = way;
  const working = ruling(way.bars, command.overrule);
  tell(play, say`The Company comes to ${to.name}${passage ? `, by ${passage.name}` : ''}`, {
    working,
  });

  if (!way.isVisited) goOnFrom(play, outlook, passage);
  else if (passage) noteOutcome(play, book.id, here, passage, { outcome: 'done', isWon: true });
  noteWay(play, outlook, way);
  arrive(play, book.id, to, interactionIn(to, passage?.otherEnd ?? null)?.id ?? null);
  recount(play, { what: 'arrival', place: to.name });
  play.output.cue = { kind: 'journey' };
  return `travelling to ${to.name}`;
}
