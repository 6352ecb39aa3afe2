import { isEmptyPrize } from '@/components/ledger/prize-draft';
import { useAwardsXp } from '@/components/ledger/use-awards-xp';
import { usePanels } from '@/components/rulesets/use-panels';
import { useLateCode } from '@/lib/client/late-code';
import { useSessionPrep } from '@/lib/client/prep';
import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { rewardTopic } from '@/lib/engine/history';
import { excerptsOn } from '@/lib/prep/excerpt-edits';
import type { Reward } from '@/lib/prep/records/reward';
import { placedOfKind, unusedScenes, type Unused } from '@/lib/prep/session-edits';

export function isMeantToBePaid(reward: Reward, awardsXp: boolean): boolean {
  const isXpAlone = reward.xp > 0 && isEmptyPrize({ ...reward, xp: 0 });
  return !reward.withheld && (awardsXp || !isXpAlone);
}

/** What a session has left unplayed or unpaid. Undefined while loading, or if there is nothing. */
export function useUnused(sessionId: string): Unused | undefined {
  const prep = useSessionPrep(sessionId);
  const table = useTable();
  const { progress, fights } = table.state;
  const { books } = usePanels();
  const liesAhead = useLateCode(books?.liesAhead);
  const awardsXp = useAwardsXp();
  const placed = prep ? placedOfKind(prep, 'reward') : [];
  const offered = placed.filter((reward) => isMeantToBePaid(reward, awardsXp));
  const rows = useHistory(offered.map(({ id }) => rewardTopic(id)));
  if (!prep || (books && !liesAhead) || (!rows && offered.length > 0)) return undefined;
  const fought = [...progress.fightsFinished, ...fights].flatMap(
    ({ plannedId }) => plannedId ?? [],
  );
  const scenes = unusedScenes(prep, progress.scenesTicked, fought);
  const rewards = offered.filter(({ id }) => !rows?.some(({ topic }) => topic === rewardTopic(id)));
  const excerpts = excerptsOn(prep.oneSheet, prep.records).filter((excerpt) =>
    liesAhead?.(table, prep.records, excerpt),
  );
  const count = scenes.length + rewards.length + excerpts.length;
  return count > 0 ? { scenes, rewards, excerpts } : undefined;
}
