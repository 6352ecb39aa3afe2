'use client';

import type { ReactElement, ReactNode } from 'react';
import { Editable } from '@/components/prep/editing/editable';
import type { EditorField } from '@/components/prep/editing/field-control';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { capitalised } from '@/lib/engine/words';

interface WordsInPlaceProps extends Omit<EditorField<'text'>, 'key'> {
  /** False refuses, and keeps what was typed. */
  onSave(text: string): boolean;
  children: ReactNode;
}

/** One value, changed where it stands. */
export function WordsInPlace({
  onSave,
  children,
  className,
  ...field
}: WordsInPlaceProps): ReactElement {
  return (
    <Editable
      label={`Edit ${field.label}`}
      className={className}
      editor={(control) => (
        <InPlaceEditor
          {...control}
          fields={[{ ...field, key: 'text', label: capitalised(field.label) }]}
          onSave={({ text }) => onSave(text)}
        />
      )}
    >
      {children}
    </Editable>
  );
}
