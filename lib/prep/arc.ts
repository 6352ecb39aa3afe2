import { sameName } from '@/lib/engine/words';
import { recordsOfKind, type PrepIndex } from './records';
import { ARC_QUESTIONS, type ArcAnswer, type GameSession } from './records/session';
import { inOrderOfPlay } from './session-prep';

/** An answer, with the night on which it first became true. */
export interface KeptAnswer extends ArcAnswer {
  session: GameSession;
}

/** The earlier nights of this one's arc. The night after a finale begins a new arc. */
function nightsBefore(records: PrepIndex, session: GameSession): GameSession[] {
  const sessions = inOrderOfPlay(recordsOfKind(records, 'session'));
  const place = sessions.findIndex(({ id }) => id === session.id);
  const earlier = sessions.slice(0, Math.max(0, place));
  return earlier.slice(earlier.findLastIndex(({ isFinale }) => isFinale) + 1);
}

export function isAnswered({ answer }: ArcAnswer): boolean {
  return answer.trim() !== '';
}

/** What earlier nights of the arc have answered. `records` must hold every session. */
export function earlierAnswers(records: PrepIndex, session: GameSession): KeptAnswer[] {
  return nightsBefore(records, session).flatMap((night) =>
    night.arc.filter(isAnswered).map((answer) => ({ ...answer, session: night })),
  );
}

/** The questions that fall due on this night. `records` must hold every session and fight. */
function questionsDue(records: PrepIndex, session: GameSession): string[] {
  const before = nightsBefore(records, session);
  const fights = recordsOfKind(records, 'fight');
  // A fight that has earned a page is taken for one that can be lost.
  const hasFightPage = ({ id }: GameSession): boolean =>
    fights.some(({ pageOf }) => pageOf?.sessionId === id);

  const { premise, truth, failure, endings } = ARC_QUESTIONS;
  return [
    ...(before.length === 0 ? [premise, truth] : []),
    ...(hasFightPage(session) && !before.some(hasFightPage) ? [failure] : []),
    ...(session.isFinale ? [endings] : []),
  ];
}

/** Those that are due, and that neither this night nor an earlier one has answered. */
export function openQuestions(records: PrepIndex, session: GameSession): string[] {
  const answers = [...earlierAnswers(records, session), ...session.arc.filter(isAnswered)];
  return questionsDue(records, session).filter(
    (due) => !answers.some(({ question }) => sameName(question, due)),
  );
}

function isStandardQuestion(question: string): boolean {
  return Object.values(ARC_QUESTIONS).some((standard) => sameName(standard, question));
}

/** A standard question with no answer is not stored. The GM's own stays until it is removed. */
export function withAnswer(arc: readonly ArcAnswer[], given: ArcAnswer): ArcAnswer[] {
  const place = arc.findIndex(({ question }) => sameName(question, given.question));
  const next = place < 0 ? [...arc, given] : arc.with(place, given);
  return next.filter((each) => isAnswered(each) || !isStandardQuestion(each.question));
}
