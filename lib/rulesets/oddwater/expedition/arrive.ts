import { refuse } from '@/lib/engine/refusal';
import type { Location } from '../atlas/location';
import { runUnderWay } from '../company';
import { houseOf } from '../settings';
import type { OddwaterPlay } from '../types';
import { speak } from './chatter';
import { expeditionOf } from './expedition';
import { callForPerception } from './perception';
import { noteCleared } from './settle';
import { changeRun, runOf, visitTo } from './run';
import type { Outlook } from './ways';

function idsOf(placements: readonly { id: string }[]): string[] {
  return placements.map(({ id }) => id);
}

/** Only what a location had when it was first reached can fire, so anything newer counts as spent. */
export function firePassives(play: OddwaterPlay, bookId: string, location: Location): void {
  const run = runOf(play, bookId);
  const visit = run && visitTo(run, location.id);
  if (!visit) return;
  const unsaid = location.chatter
    .filter(({ id }) => visit.chatter.includes(id))
    .filter((placement) => !speak(play, bookId, placement));
  changeRun(play, bookId, (draft) => {
    Object.assign(visitTo(draft, location.id) ?? {}, { chatter: idsOf(unsaid) });
  });
  for (const placement of location.perception.filter(({ id }) => visit.perception.includes(id))) {
    callForPerception(play, run, location, placement);
  }
}

/** `at` is the other end of the passage that it came by. Null is the entrance. */
export function arrive(
  play: OddwaterPlay,
  bookId: string,
  location: Location,
  at: string | null = null,
): void {
  changeRun(play, bookId, (run) => {
    run.place = { location: location.id, at };
    run.heard = [];
    if (visitTo(run, location.id)) return;
    run.visits.push({
      location: location.id,
      chatter: idsOf(location.chatter),
      perception: idsOf(location.perception),
      clearedWith: null,
    });
  });
  noteCleared(play, bookId, location);
  firePassives(play, bookId, location);
}

/** The expedition under way. If an edit has taken its place away, it first comes to where it now is. */
export function requireOutlook(play: OddwaterPlay): Outlook {
  const run = runUnderWay(play) ?? refuse('The Company is in Town. Set out first.');
  const expedition =
    expeditionOf(play, play.prep) ??
    refuse(`Nothing is left of ${run.name} in the atlas. Return to Town, or restore the book.`);
  if (expedition.here.id === run.place.location) {
    return { ...expedition, table: play, house: houseOf(play.ruleSettings) };
  }
  arrive(play, run.id, expedition.here);
  return requireOutlook(play);
}
