'use client';

import type { ReactElement } from 'react';
import { typedNumber } from '@/components/ui/typed-number';
import { usePrepActions } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import { changed } from '@/lib/prep/change';
import type { Section } from '@/lib/prep/records/site';
import { WordsInPlace } from '../roster/table/words-in-place';

const FIGURE = 'text-ink underline decoration-dotted underline-offset-2';

/** How often a section's wandering check falls, and how often it finds something. */
export function WanderingOdds({ section }: { section: Section }): ReactElement {
  const { edit } = usePrepActions();
  const { checkEvery, encounterIn6 } = section;
  const save = (field: 'checkEvery' | 'encounterIn6', text: string): boolean =>
    edit('changing the wandering check', [
      changed(section, { [field]: typedNumber(text) ?? Number.NaN }),
    ]);
  return (
    <div className="text-soft flex flex-wrap gap-x-4">
      <WordsInPlace
        label="the turns between wandering checks"
        value={String(checkEvery)}
        onSave={(text) => save('checkEvery', text)}
      >
        Checked{' '}
        <span className={FIGURE}>
          {checkEvery === 0 ? 'only by hand' : `every ${counted(checkEvery, 'turn')}`}
        </span>
      </WordsInPlace>
      <WordsInPlace
        label="the chance in 6 of an encounter"
        value={String(encounterIn6)}
        onSave={(text) => save('encounterIn6', text)}
      >
        Something comes <span className={FIGURE}>{encounterIn6} in 6</span>
        {encounterIn6 === 1 && ' (our house value)'}
      </WordsInPlace>
    </div>
  );
}
