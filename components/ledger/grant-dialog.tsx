'use client';

import type { ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import { SPLIT } from '@/lib/engine/ledger/share-out';
import type { Reward } from '@/lib/prep/records/reward';
import { EntryDialog } from './entry-dialog';
import { PrizeText } from './prize-text';
import { SharingFields, ShowPlayers, useSharing } from './sharing-fields';

interface GrantDialogProps {
  reward: Reward;
  sessionId?: string;
  onClose(): void;
}

export function GrantDialog({ reward, sessionId, onClose }: GrantDialogProps): ReactElement {
  const { heroesHoldGoods } = useCampaign().rules.economy;
  const coinTo = reward.coinEach && heroesHoldGoods ? SPLIT : undefined;
  const [sharing, setSharing] = useSharing(sessionId, coinTo);
  return (
    <EntryDialog
      title={reward.name}
      description={<PrizeText prize={reward} />}
      entry={{ value: { type: 'reward.grant', rewardId: reward.id, sessionId, ...sharing } }}
      verb="Grant"
      isReady
      aside={<ShowPlayers sharing={sharing} onChange={setSharing} />}
      onClose={onClose}
    >
      <SharingFields prize={reward} sharing={sharing} onChange={setSharing} />
    </EntryDialog>
  );
}
