'use client';

import type { ReactElement } from 'react';
import { typedNumber } from '@/components/ui/typed-number';
import { usePrepActions } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import { changed } from '@/lib/prep/change';
import type { Section } from '@/lib/prep/records/site';
import { WordsInPlace } from '../roster/table/words-in-place';

export function RestockInterval({ section }: { section: Section }): ReactElement {
  const { edit } = usePrepActions();
  const save = (text: string): boolean =>
    edit('changing the days until a restock', [
      changed(section, { restockDays: typedNumber(text) ?? Number.NaN }),
    ]);
  return (
    <div className="text-soft w-full">
      <WordsInPlace
        label="the days until a restock"
        value={String(section.restockDays)}
        onSave={save}
      >
        Restocks{' '}
        <span className="text-ink underline decoration-dotted underline-offset-2">
          {counted(section.restockDays, 'day')}
        </span>{' '}
        after it is cleared
      </WordsInPlace>
    </div>
  );
}
