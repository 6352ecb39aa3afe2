'use client';

import type { ComponentType, ReactElement } from 'react';
import { newRecordId } from '@/lib/client/prep';
import { capitalised, joined } from '@/lib/engine/words';
import { npcSchema, type Npc } from '@/lib/prep/records/npc';
import { readNpcLine } from '@/lib/prep/typed/npc-line';
import { InPlaceEditor, type EditorControl, type EditorField } from '../editing/in-place-editor';
import { TRAITS } from './npc-traits';

export type NpcValues = Pick<Npc, 'name' | (typeof TRAITS)[number]['key']>;

interface NpcEditorProps extends EditorControl {
  npc?: Npc;
  onSave(npc: Npc): boolean;
  Below?: ComponentType<{ values: NpcValues; discard(): void }>;
}

/** The name's field takes the whole line too. What was typed in the others is kept beside it. */
function newNpc(values: NpcValues): Npc {
  const blank = npcSchema.parse({ kind: 'npc', id: newRecordId(), name: '?' });
  const npc = { ...blank, name: values.name, ...readNpcLine(values.name) };
  for (const { key } of TRAITS) npc[key] = joined([npc[key], values[key]]);
  return npc;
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
      onSave={(values) => onSave(npc ? { ...npc, ...values } : newNpc(values))}
    />
  );
}
