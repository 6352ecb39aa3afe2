'use client';

import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { newRecordId, useRecords } from '@/lib/client/prep';
import { creatureSchema, type OwnCreature } from '@/lib/prep/records/creature';

const CreatureEditor = dynamic(async () => (await import('./creature-editor')).CreatureEditor, {
  loading: () => null,
});

interface CreatureEditing {
  /** The open editor, if there is one. */
  editor: ReactNode;
  /** A reskin of a reskin starts as a copy of it, on the same base. Null starts from scratch. */
  create(fromId: string | null, name?: string): void;
  edit(id: string): void;
}

export function useCreatureEditor(onCreated: (creature: OwnCreature) => void): CreatureEditing {
  const own = useRecords('creature');
  const [open, setOpen] = useState<{ creature: OwnCreature; isNew: boolean }>();
  const find = (id: string | null): OwnCreature | undefined => own?.find((each) => each.id === id);

  return {
    editor: open && (
      <CreatureEditor
        {...open}
        onSaved={open.isNew ? onCreated : undefined}
        onClose={() => setOpen(undefined)}
      />
    ),
    create(fromId, name = '') {
      const id = newRecordId();
      const start =
        find(fromId) ?? creatureSchema.parse({ kind: 'creature', id, name: id, baseId: fromId });
      setOpen({ creature: { ...start, id, name, fiction: '' }, isNew: true });
    },
    edit(id) {
      const creature = find(id);
      if (creature) setOpen({ creature, isNew: false });
    },
  };
}
