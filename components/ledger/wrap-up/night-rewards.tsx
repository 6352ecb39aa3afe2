'use client';

import type { ReactElement } from 'react';
import { findRecord } from '@/lib/prep/records';
import { placedOfKind } from '@/lib/prep/session-edits';
import type { SessionPrep } from '@/lib/prep/session-prep';
import { RewardLine } from '../reward-line';
import { Part } from './part';

export function NightRewards({ prep }: { prep: SessionPrep }): ReactElement {
  const earned = placedOfKind(prep, 'check').flatMap(({ rewardId }) =>
    rewardId === null ? [] : (findRecord(prep.records, 'reward', rewardId) ?? []),
  );
  const rewards = [...new Set([...placedOfKind(prep, 'reward'), ...earned])];
  return (
    <Part title="Prepared rewards">
      {rewards.length === 0 && <p className="text-faint">The one-sheet has none.</p>}
      {rewards.map((reward) => (
        <RewardLine key={reward.id} reward={reward} sessionId={prep.session.id} />
      ))}
    </Part>
  );
}
