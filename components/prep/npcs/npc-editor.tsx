'use client';

import type { ComponentType, ReactElement } from 'react';
import { newRecordId } from '@/lib/client/prep';
import { capitalised } from '@/lib/engine/words';
import { npcSchema, type Npc } from '@/lib/prep/records/npc';
import { InPlaceEditor, type EditorControl, type EditorField } from '../editing/in-place-editor';
import { TRAITS } from './npc-traits';

export type NpcValues = Pick<Npc, 'name' | (typeof TRAITS)[number]['key']>;

interface NpcEditorProps extends EditorControl {
  npc?: Npc;
  onSave(npc: Npc): boolean;
  Below?: ComponentType<{ values: NpcValues; discard(): void }>;
}

export function NpcEditor({ npc, onSave, ...rest }: NpcEditorProps): ReactElement {
  const fields: EditorField<keyof NpcValues>[] = [
    {
      key: 'name',
      label: 'Name',
      example: 'A name alone is enough',
      value: npc?.name ?? '',
      className: 'col-span-full font-semibold',
    },
    ...TRAITS.map(({ key, example }) => ({
      key,
      label: capitalised(key),
      example,
      value: npc?.[key] ?? '',
    })),
  ];
  return (
    <InPlaceEditor
      {...rest}
      className="grid-cols-3"
      fields={fields}
      onSave={(values) =>
        onSave({
          ...(npc ?? npcSchema.parse({ kind: 'npc', id: newRecordId(), name: '?' })),
          ...values,
        })
      }
    />
  );
}
