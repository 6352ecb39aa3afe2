'use client';

import type { ReactElement } from 'react';
import { Field, Select } from '@/components/ui/field';
import { useRecord, useSessionPrep } from '@/lib/client/prep';
import { placedIds } from '@/lib/prep/markdown';
import { findRecord } from '@/lib/prep/records';
import type { Reward } from '@/lib/prep/records/reward';
import type { SessionPrep } from '@/lib/prep/session-prep';
import { useAtHand } from '../page/at-hand';

interface RewardFieldProps {
  rewardId: string | null;
  sessionId: string | undefined;
  onChange(rewardId: string | null): void;
}

function rewardsOf({ oneSheet, prepRead, records }: SessionPrep): Reward[] {
  return [oneSheet, prepRead]
    .flatMap(({ markdown }) => placedIds(markdown))
    .flatMap((id) => findRecord(records, 'reward', id) ?? []);
}

/** Offers the rewards at hand and this night's, and the one already chosen wherever it now stands. */
export function RewardField({ rewardId, sessionId, onChange }: RewardFieldProps): ReactElement {
  const prep = useSessionPrep(sessionId);
  const chosen = useRecord('reward', rewardId);
  const atHand = useAtHand().filter((record) => record.kind === 'reward');
  const rewards = [...atHand, ...(prep ? rewardsOf(prep) : []), ...(chosen ? [chosen] : [])];
  const names = new Map(rewards.map(({ id, name }) => [id, name]));

  return (
    <Field
      label="Success earns"
      hint={names.size === 0 && 'Add a reward to this night or room, and you can choose it here.'}
    >
      <Select value={rewardId ?? ''} onChange={(event) => onChange(event.target.value || null)}>
        <option value="">No reward</option>
        {[...names].map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
