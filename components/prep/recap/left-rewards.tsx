'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSessionNames } from '@/components/ledger/book/use-session-names';
import { RewardLine } from '@/components/ledger/reward-line';
import { useAwardsXp } from '@/components/ledger/use-awards-xp';
import { api } from '@/lib/client/api';
import { useRecordsWith } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHistoryMark } from '@/lib/client/use-table';
import type { LeftReward } from '@/lib/prep/recap/left-over';
import { findRecord } from '@/lib/prep/records';
import { isMeantToBePaid } from '../sessions/use-unused';

/** The rewards of the nights before this one that are still to be granted. Null asks for none. */
export function useLeftRewards(sessionId: string | null): LeftReward[] {
  const campaign = useCampaign();
  const awardsXp = useAwardsXp();
  const { data } = useQuery({
    queryKey: ['left-rewards', campaign.id, sessionId, useHistoryMark()],
    queryFn: () =>
      api<{ rewards: LeftReward[] }>(`${campaign.api}/ledger/ungranted?before=${sessionId}`),
    enabled: sessionId !== null,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const left = sessionId === null ? [] : (data?.rewards ?? []);
  const records = useRecordsWith(left.map(({ rewardId }) => rewardId));
  return left.filter(({ rewardId }) => {
    const reward = findRecord(records, 'reward', rewardId);
    return reward && isMeantToBePaid(reward, awardsXp);
  });
}

/** Each is filed under its own night, and so goes to those who came then. */
export function LeftRewards({ rewards }: { rewards: readonly LeftReward[] }): ReactElement {
  const records = useRecordsWith(rewards.map(({ rewardId }) => rewardId));
  const nameOf = useSessionNames();
  return (
    <ul
      aria-label="Rewards not yet granted"
      className="mt-1.5 max-h-56 overflow-y-auto border-t p-0.5"
    >
      {rewards.map(({ rewardId, sessionId }) => {
        const reward = findRecord(records, 'reward', rewardId);
        if (!reward) return null;
        return (
          <li key={rewardId} className="flex items-start gap-3">
            <span className="text-soft max-w-[30%] truncate pt-2.5 text-[13px]">
              {nameOf(sessionId)}
            </span>
            <div className="min-w-0 flex-1">
              <RewardLine reward={reward} sessionId={sessionId} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
