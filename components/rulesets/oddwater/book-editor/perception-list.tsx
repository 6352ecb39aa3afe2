'use client';

import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { EditableRow } from '@/components/prep/editing/editable-row';
import { InPlaceEditor, type EditorControl } from '@/components/prep/editing/in-place-editor';
import { useEditing } from '@/components/prep/editing/use-editing';
import { Problem } from '@/components/ui/field';
import { newRecordId } from '@/lib/client/prep';
import { at, putIn, takeOut } from '@/lib/rulesets/oddwater/atlas/edits';
import { MAX_PASSIVES, wordsSchema } from '@/lib/rulesets/oddwater/atlas/location';
import { PERCEPTION_DC, PERCEPTION_XP } from '@/lib/rulesets/oddwater/expedition/perception';
import { Section } from './section';
import type { LocationProps } from './use-desk';

function Hint({ values: { text } }: { values: { text: string } }): ReactElement {
  const fault = text.trim() && wordsSchema.safeParse(text).error?.issues[0]?.message;
  if (fault) return <Problem>{fault}</Problem>;
  return (
    <p className="text-faint mt-1 px-1.5 text-xs">
      One d20 on arriving. On {PERCEPTION_DC} or more a hero says this, and each gains{' '}
      {PERCEPTION_XP} XP.
    </p>
  );
}

export function PerceptionList({ desk, location }: LocationProps): ReactElement {
  const [adding, opener] = useEditing();
  const { id: where, name, perception } = location;
  const remove = (id: string): boolean =>
    desk.change(
      `removing a Perception check at ${name}`,
      at(where, (here) => takeOut(here.perception, id)),
    );

  function editor(control: EditorControl, id?: string, value = ''): ReactElement {
    const write = (text: string): boolean =>
      desk.change(
        `writing a Perception check at ${name}`,
        at(where, (here) => putIn(here.perception, { id: id ?? newRecordId(), text })),
      );
    return (
      <InPlaceEditor
        {...control}
        fields={[
          {
            key: 'text',
            label: 'What a hero notices',
            value,
            example: 'These tracks only lead in.',
          },
        ]}
        Below={Hint}
        onSave={({ text }) => (text === '' ? id === undefined || remove(id) : write(text))}
      />
    );
  }

  const add = (
    <AddButton ref={opener} onClick={() => adding.open()}>
      Add a Perception check
    </AddButton>
  );
  return (
    <Section title="Perception" tools={perception.length < MAX_PASSIVES && add}>
      {perception.map(({ id, text }, place) => (
        <EditableRow
          key={id}
          name={`Perception check ${place + 1}`}
          actions={[{ label: 'Remove', icon: Trash2, danger: true, run: () => remove(id) }]}
          editor={(control) => editor(control, id, text)}
        >
          <p className="font-spoken">“{text}”</p>
        </EditableRow>
      ))}
      {adding.control && editor(adding.control)}
    </Section>
  );
}
