import { useSessionPrep } from '@/lib/client/prep';
import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { rewardTopic } from '@/lib/engine/history';
import { placedOfKind, type Unused } from '@/lib/prep/session-edits';

/** A session's unticked scenes and unpaid rewards. Undefined while loading, or if there are none. */
export function useUnused(sessionId: string): Unused | undefined {
  const prep = useSessionPrep(sessionId);
  const { scenesTicked } = useTable().state.progress;
  // A reward that is withheld on purpose was never meant to be paid.
  const offered = prep ? placedOfKind(prep, 'reward').filter(({ withheld }) => !withheld) : [];
  const rows = useHistory(offered.map(({ id }) => rewardTopic(id)));
  if (!prep || (!rows && offered.length > 0)) return undefined;
  const scenes = placedOfKind(prep, 'scene').filter(({ id }) => !scenesTicked.includes(id));
  const rewards = offered.filter(({ id }) => !rows?.some(({ topic }) => topic === rewardTopic(id)));
  return scenes.length + rewards.length > 0 ? { scenes, rewards } : undefined;
}
