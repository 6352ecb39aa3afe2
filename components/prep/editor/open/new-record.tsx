import { use, type ReactElement } from 'react';
import { RewardEditor } from '@/components/ledger/reward-editor';
import { Dialog } from '@/components/ui/dialog';
import { usePrepActions } from '@/lib/client/prep';
import { created, type Change } from '@/lib/prep/change';
import { putOnSheet } from '@/lib/prep/document/on-the-sheet';
import type { PrepRecord } from '@/lib/prep/records';
import { NewCheckEditor } from '../../checks/new-check';
import { FightEditor } from '../../fights/fight-editor';
import { NpcEditor } from '../../npcs/npc-editor';
import { PageContext, useSessionInView } from '../../page/page-context';
import { SceneEditor } from '../../scenes/scene-editor';
import { RecordPicker } from './record-picker';

export type NewKind = 'scene' | 'npc' | 'check' | 'fight' | 'reward' | 'existing';

interface NewRecordProps {
  kind: NewKind;
  /** The records placed below where this one will go. */
  idsBelow?: readonly string[];
  /** The change that puts it on its page, so that one undo takes back both. */
  placing?(id: string): Change;
  onMade?(id: string): void;
  /** Told of a new record that has got its line on the one-sheet. */
  onSheet?(record: PrepRecord): void;
  onClose(): void;
}

/** Makes or finds a record to place. From the prep read, it reaches the one-sheet too. */
export function NewRecord(props: NewRecordProps): ReactElement {
  const { kind, idsBelow = [], placing, onMade, onSheet, onClose } = props;
  const prep = use(PageContext)?.prep;
  const sessionId = useSessionInView()?.id;
  const { edit } = usePrepActions();

  function onSave(record: PrepRecord & { name: string }): boolean {
    const isNew = kind !== 'existing';
    const isForSheet = prep && (isNew || record.kind === 'scene');
    const line = isForSheet ? putOnSheet(prep, record, idsBelow) : [];
    const changes = [
      ...(isNew ? [created(record)] : []),
      ...line,
      ...(placing ? [placing(record.id)] : []),
    ];
    if (!edit(`adding ${record.name}`, changes)) return false;
    if (isNew && line.length > 0) onSheet?.(record);
    // Placing it takes the focus, and a form that is still open saves again when it loses that.
    queueMicrotask(() => onMade?.(record.id));
    return true;
  }

  const control = { onSave, onClose };
  switch (kind) {
    case 'check':
      return <NewCheckEditor sessionId={sessionId} {...control} />;
    case 'fight':
      return <FightEditor {...control} />;
    case 'reward':
      return <RewardEditor {...control} />;
    case 'existing':
      return <RecordPicker {...control} />;
    case 'npc':
      return (
        <Dialog title="New NPC" width="wide" onClose={onClose}>
          <NpcEditor {...control} />
        </Dialog>
      );
    case 'scene':
      return (
        <Dialog title="New scene" description="It goes on the one-sheet too." onClose={onClose}>
          <SceneEditor onAdd={onSave} onClose={onClose} />
        </Dialog>
      );
  }
}
