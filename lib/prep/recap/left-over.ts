import type { TableState } from '@/lib/engine/state/table-state';
import { recordsOfKind, type PrepIndex } from '../records';
import type { GameSession } from '../records/session';
import { rewardsOfNight } from '../session-edits';
import { findSessionPrep, inOrderOfPlay } from '../session-prep';

/** A reward, with the night on whose pages it stands. */
export interface LeftReward {
  rewardId: string;
  sessionId: string;
}

/** The sessions before this one that have been played, oldest first. */
export function playedBefore(
  sessions: readonly GameSession[],
  { played }: TableState['nights'],
  sessionId: string,
): GameSession[] {
  const inOrder = inOrderOfPlay(sessions);
  const place = inOrder.findIndex(({ id }) => id === sessionId);
  const ended = new Set(played.flatMap((night) => (night.endedAt === null ? [] : night.sessionId)));
  return inOrder.slice(0, Math.max(place, 0)).filter(({ id }) => ended.has(id));
}

/** The rewards of earlier nights, newest night first, but for those that this night has too. */
export function earlierRewards(
  prep: PrepIndex,
  nights: TableState['nights'],
  tonightId: string,
): LeftReward[] {
  function rewardsOf(sessionId: string): LeftReward[] {
    const session = findSessionPrep(prep, sessionId);
    const rewards = session ? rewardsOfNight(session) : [];
    return rewards
      .filter(({ withheld }) => !withheld)
      .map(({ id }) => ({ rewardId: id, sessionId }));
  }

  const listed = new Set(rewardsOf(tonightId).map(({ rewardId }) => rewardId));
  return playedBefore(recordsOfKind(prep, 'session'), nights, tonightId)
    .reverse()
    .flatMap(({ id }) => rewardsOf(id))
    .filter(({ rewardId }) => !listed.has(rewardId) && listed.add(rewardId));
}
