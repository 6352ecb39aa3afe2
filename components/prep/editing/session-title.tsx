'use client';

import type { ReactElement } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { capitalised } from '@/lib/engine/words';
import { changed } from '@/lib/prep/change';
import type { PrepRecord } from '@/lib/prep/records';
import type { GameSession } from '@/lib/prep/records/session';
import { isStandIn } from '@/lib/prep/stand-in-names';
import { InPlaceEditor } from './in-place-editor';
import { useEditing } from './use-editing';

interface RecordTitleProps {
  record: Extract<PrepRecord, { name: string }>;
  /** What it is the title of: "session". */
  noun: string;
  /** Names the field, where it is not called a title. */
  label?: string;
}

interface TitleInPlaceProps extends Omit<RecordTitleProps, 'record'> {
  name: string;
  /** Returns false to refuse. */
  onRename(name: string): boolean;
}

export function TitleInPlace({ name, noun, label, onRename }: TitleInPlaceProps): ReactElement {
  const [{ control, open }, opener] = useEditing();
  if (control) {
    return (
      <InPlaceEditor
        {...control}
        selectsFirst={isStandIn(name)}
        fields={[{ key: 'name', label: label ?? `${capitalised(noun)} title`, value: name }]}
        onSave={(values) => onRename(values.name)}
      />
    );
  }
  return (
    <button
      ref={opener}
      type="button"
      title={`Rename this ${noun}`}
      onClick={() => open()}
      className="hover:bg-ink/5 -mx-1.5 -my-0.5 block cursor-text! rounded-md px-1.5 py-0.5 text-left"
    >
      {name}
    </button>
  );
}

export function RecordTitle({ record, ...words }: RecordTitleProps): ReactElement {
  const { edit } = usePrepActions();
  const rename = (name: string): boolean =>
    edit(`renaming ${record.name}`, [changed(record, { name })]);
  return <TitleInPlace name={record.name} onRename={rename} {...words} />;
}

export function SessionTitle({ session }: { session: GameSession }): ReactElement {
  return <RecordTitle record={session} noun="session" />;
}
