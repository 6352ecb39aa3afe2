'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useRecordsWith } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import { gistOf, openQuestionsOn } from '@/lib/prep/canon-pages';
import type { CanonPage } from '@/lib/prep/records/canon';
import { referencesOf } from '@/lib/prep/references';
import { namesIn } from '@/lib/prep/session-prep';

/** A page's opening words, and how many questions wait on it. */
export function CanonGist({ page }: { page: CanonPage }): ReactElement {
  const gist = gistOf(page, namesIn(useRecordsWith(referencesOf(page))));
  const open = openQuestionsOn(page).length;
  return (
    <>
      <p className={gist ? 'text-soft' : 'text-faint italic'}>{gist || 'Nothing written yet.'}</p>
      {open > 0 && (
        <Chip tone="amber" className="justify-self-start">
          {counted(open, 'open question')}
        </Chip>
      )}
    </>
  );
}
