'use client';

import type { ReactElement } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { GameSession } from '@/lib/prep/records/session';
import { InPlaceEditor } from './in-place-editor';
import { useEditing } from './use-editing';

export function SessionTitle({ session }: { session: GameSession }): ReactElement {
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();
  if (control) {
    return (
      <InPlaceEditor
        {...control}
        fields={[{ key: 'name', label: 'Session title', value: session.name }]}
        onSave={(values) => edit(`renaming ${session.name}`, [changed(session, values)])}
      />
    );
  }
  return (
    <button
      ref={opener}
      type="button"
      title="Rename this session"
      onClick={() => open()}
      className="hover:bg-ink/5 -mx-1.5 -my-0.5 block cursor-text! rounded-md px-1.5 py-0.5 text-left"
    >
      {session.name}
    </button>
  );
}
