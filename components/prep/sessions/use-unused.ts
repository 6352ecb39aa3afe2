import { isEmptyPrize } from '@/components/ledger/prize-draft';
import { useAwardsXp } from '@/components/ledger/use-awards-xp';
import { useSessionPrep } from '@/lib/client/prep';
import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { rewardTopic } from '@/lib/engine/history';
import type { Reward } from '@/lib/prep/records/reward';
import { placedOfKind, unusedScenes, type Unused } from '@/lib/prep/session-edits';

export function isMeantToBePaid(reward: Reward, awardsXp: boolean): boolean {
  const isXpAlone = reward.xp > 0 && isEmptyPrize({ ...reward, xp: 0 });
  return !reward.withheld && (awardsXp || !isXpAlone);
}

/** A session's unplayed scenes and unpaid rewards. Undefined while loading, or if there are none. */
export function useUnused(sessionId: string): Unused | undefined {
  const prep = useSessionPrep(sessionId);
  const { progress, fights } = useTable().state;
  const awardsXp = useAwardsXp();
  const placed = prep ? placedOfKind(prep, 'reward') : [];
  const offered = placed.filter((reward) => isMeantToBePaid(reward, awardsXp));
  const rows = useHistory(offered.map(({ id }) => rewardTopic(id)));
  if (!prep || (!rows && offered.length > 0)) return undefined;
  const fought = [...progress.fightsFinished, ...fights].flatMap(
    ({ plannedId }) => plannedId ?? [],
  );
  const scenes = unusedScenes(prep, progress.scenesTicked, fought);
  const rewards = offered.filter(({ id }) => !rows?.some(({ topic }) => topic === rewardTopic(id)));
  return scenes.length + rewards.length > 0 ? { scenes, rewards } : undefined;
}
