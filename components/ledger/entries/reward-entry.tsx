'use client';

import { useState, type ReactElement } from 'react';
import { Field, Input } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import { EntryDialog } from '../entry-dialog';
import { entryOf, NO_PRIZE, readPrize } from '../prize-draft';
import { PrizeFields } from '../prize-fields';
import { SharingFields, ShowPlayers, useSharing } from '../sharing-fields';
import type { DeedProps } from './deed';

/** A reward that was never in the prep. */
export function RewardEntry({ sessionId, onClose }: DeedProps): ReactElement {
  const { coins } = useCampaign().rules;
  const [name, setName] = useState('');
  const [draft, setDraft] = useState(NO_PRIZE);
  const [sharing, setSharing] = useSharing(sessionId);
  const reading = readPrize(draft, coins);
  const entry = entryOf(reading, (prize) => ({
    type: 'ledger.gain',
    name: name.trim() || 'Reward',
    prize,
    sessionId,
    ...sharing,
  }));

  return (
    <EntryDialog
      title="Grant a reward"
      entry={entry}
      verb="Grant"
      aside={<ShowPlayers sharing={sharing} onChange={setSharing} />}
      onClose={onClose}
    >
      <Field label="What for">
        <Input
          placeholder="Talking the troll off the bridge"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
      <PrizeFields draft={draft} onChange={setDraft} />
      {reading.value && (
        <SharingFields prize={reading.value} sharing={sharing} onChange={setSharing} />
      )}
    </EntryDialog>
  );
}
