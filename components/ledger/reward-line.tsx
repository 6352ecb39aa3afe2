'use client';

import { Pencil, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { HistoryButton } from '@/components/prep/history/history-button';
import { onDemand } from '@/components/ui/on-demand';
import { isOnPlainText } from '@/components/ui/plain-click';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { usePrepActions } from '@/lib/client/prep';
import { useHistory } from '@/lib/client/use-history';
import { rewardTopic, rowsOfKind } from '@/lib/engine/history';
import { isReversed } from '@/lib/formats/ledger/reversals';
import type { Reward } from '@/lib/prep/records/reward';
import { GrantDialog } from './grant-dialog';
import { GrantedChip } from './granted-chip';
import { isEmptyPrize } from './prize-draft';
import { PrizeText } from './prize-text';
import { usePayable } from './use-awards-xp';

const RewardEditor = onDemand(async () => (await import('./reward-editor')).RewardEditor);

interface RewardLineProps {
  reward: Reward;
  /** The night that its receipt is filed under. */
  sessionId?: string;
  /** Takes it off the page. */
  onRemove?(): void;
}

/** A line of prep that pays, once. */
export function RewardLine({ reward, sessionId, onRemove }: RewardLineProps): ReactElement {
  const { save, whenSaved } = usePrepActions();
  const [isGranting, setGranting] = useState(false);
  // The reward as it was on opening, so that a change made meanwhile in another tab is kept.
  const [editing, setEditing] = useState<Reward>();
  const [wasPressed, setPressed] = useState(false);
  const topic = rewardTopic(reward.id);
  const rows = useHistory([topic]);
  const granted = rowsOfKind(rows ?? [], 'receipt').find(({ source }) => source === topic);
  const isEmpty = isEmptyPrize(usePayable(reward));

  async function preview(): Promise<void> {
    // The server reads the reward for itself, so it must have the latest edit.
    await whenSaved();
    setGranting(true);
    setPressed(true);
  }

  function standing(): ReactElement {
    if (granted) {
      return (
        <GrantedChip
          row={granted}
          isReversed={isReversed(granted.id, rows ?? [])}
          inheritsFocus={wasPressed && !isGranting && !editing}
        />
      );
    }
    if (reward.withheld) return <Chip className="my-1">Withheld on purpose</Chip>;
    if (isEmpty && reward.xp > 0) return <Chip className="my-1">No XP under milestones</Chip>;
    if (isEmpty) return <Button onClick={() => setEditing(reward)}>Set an amount</Button>;
    return (
      <Button aria-label={`Grant ${reward.name}`} disabled={!rows} onClick={preview}>
        Grant
      </Button>
    );
  }

  return (
    <div className="group/reward flex items-start gap-2 py-[5px] print:py-0">
      <p
        onClick={(event) => isOnPlainText(event) && setEditing(reward)}
        className="min-w-0 flex-1 cursor-text py-1 wrap-anywhere"
      >
        {reward.name}
        {!isEmpty && ': '}
        <PrizeText prize={reward} />
        {reward.note && <span className="text-soft"> · {reward.note}</span>}
      </p>
      <span className="flex opacity-0 group-hover/reward:opacity-100 focus-within:opacity-100 pointer-coarse:opacity-100">
        <IconButton
          icon={Pencil}
          label={`Edit ${reward.name}`}
          onClick={() => setEditing(reward)}
        />
        {onRemove && <HistoryButton recordId={reward.id} of={reward.name} />}
        {onRemove && <IconButton icon={X} label={`Remove ${reward.name}`} onClick={onRemove} />}
      </span>
      {standing()}
      {editing && (
        <RewardEditor
          reward={editing}
          onSave={(edited) => save(edited, undefined, editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {isGranting && (
        <GrantDialog reward={reward} sessionId={sessionId} onClose={() => setGranting(false)} />
      )}
    </div>
  );
}
