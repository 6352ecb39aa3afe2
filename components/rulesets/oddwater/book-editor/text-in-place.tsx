'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Editable } from '@/components/prep/editing/editable';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { Problem } from '@/components/ui/field';
import { lineSchema } from '@/lib/prep/records/fields';

function TooLong({ values }: { values: { text: string } }): ReactElement {
  return (
    <div className="font-sans">
      <Problem>{lineSchema.safeParse(values.text).error?.issues[0]?.message}</Problem>
    </div>
  );
}

interface TextInPlaceProps {
  /** "Note", which names its field and its button. */
  label: string;
  value: string;
  /** Stands in for it while it is empty. */
  prompt: string;
  className?: string;
  onSave(text: string): boolean;
}

/** A passage of a book, which a click turns into its editor. */
export function TextInPlace(props: TextInPlaceProps): ReactElement {
  const { label, value, prompt, className, onSave } = props;
  return (
    <Editable
      label={`Edit the ${label.toLowerCase()}`}
      keepsPlace={value !== ''}
      className={className}
      editor={(control) => (
        <InPlaceEditor
          {...control}
          fields={[{ key: 'text', label, value, example: prompt, isProse: true }]}
          Below={TooLong}
          onSave={({ text }) => onSave(text)}
        />
      )}
    >
      <p className={clsx('whitespace-pre-line', !value && 'text-faint italic')}>
        {value || prompt}
      </p>
    </Editable>
  );
}
