import { sameName } from '@/lib/engine/words';
import type { Interaction } from '../atlas/interaction';
import type { Location } from '../atlas/location';
import { isRecruited, recruit } from '../town/recruit';
import type { OddwaterPlay } from '../types';
import { pointOf, requiredAt } from './progress';
import { changeDealing, changeRun, visitTo, type Dealing } from './run';

/** Once nothing there is required, the run remembers what the location held at that moment. */
export function noteCleared(play: OddwaterPlay, bookId: string, location: Location): void {
  changeRun(play, bookId, (run) => {
    const visit = visitTo(run, location.id);
    if (!visit || visit.clearedWith || requiredAt(run, location).length > 0) return;
    visit.clearedWith = location.interactions.map(({ id }) => id);
  });
}

function moveTheStoryOn(play: OddwaterPlay, bookId: string, interaction: Interaction): void {
  const { story, kind, recruit: recruitId } = interaction;
  changeRun(play, bookId, (run) => {
    if (story !== '' && !run.story.some((each) => sameName(each, story))) run.story.push(story);
  });
  if (kind === 'conversation' && recruitId && !isRecruited(play, recruitId)) {
    recruit(play, { type: 'recruit', recruitId });
  }
}

/** Skipping moves the story on as success does, so that one ruling never calls for another. */
export function noteOutcome(
  play: OddwaterPlay,
  bookId: string,
  location: Location,
  interaction: Interaction,
  changes: Partial<Dealing>,
): void {
  changeDealing(play, bookId, pointOf(location, interaction), changes);
  if (changes.isWon || changes.outcome === 'skipped') moveTheStoryOn(play, bookId, interaction);
  noteCleared(play, bookId, location);
}
