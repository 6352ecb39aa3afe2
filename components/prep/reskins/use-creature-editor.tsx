'use client';

import { useState, type ReactNode } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { OwnCreature } from '@/lib/prep/records/creature';
import type { CreatureEditorProps } from './creature-editor';
import { newCreature } from './new-creature';

const CreatureEditor = onDemand(async () => (await import('./creature-editor')).CreatureEditor);
const BlockDialog = onDemand(async () => (await import('./block-dialog')).BlockDialog);

interface CreatureEditing {
  /** The open editor, if there is one. */
  editor: ReactNode;
  /** A reskin of a reskin starts as a copy of it, on the same base. Null starts from scratch. */
  create(fromId: string | null, name?: string): void;
  edit(id: string): void;
}

/** The stat block is edited in a dialog, unless `onEditBlock` has somewhere better. */
export function useCreatureEditor(
  onCreated: (creature: OwnCreature) => void,
  onEditBlock?: (creature: OwnCreature) => void,
): CreatureEditing {
  const { rules } = useCampaign();
  const own = useRecords('creature') ?? [];
  const [open, setOpen] = useState<Pick<CreatureEditorProps, 'creature' | 'wordedFor' | 'isNew'>>();
  const [blockId, setBlockId] = useState<string>();
  const find = (id: string | undefined): OwnCreature | undefined =>
    own.find((each) => each.id === id);
  const inBlockDialog = find(blockId);

  return {
    editor: open ? (
      <CreatureEditor
        {...open}
        onSaved={open.isNew ? onCreated : undefined}
        onEditBlock={onEditBlock ?? (({ id }) => setBlockId(id))}
        onClose={() => setOpen(undefined)}
      />
    ) : (
      inBlockDialog && (
        <BlockDialog creature={inBlockDialog} onClose={() => setBlockId(undefined)} />
      )
    ),
    create(fromId, name = '') {
      const start = newCreature(rules, own, fromId, name);
      setOpen({ creature: { ...start, name, fiction: '' }, wordedFor: start, isNew: true });
    },
    edit(id) {
      const creature = find(id);
      if (creature) setOpen({ creature, wordedFor: creature, isNew: false });
    },
  };
}
