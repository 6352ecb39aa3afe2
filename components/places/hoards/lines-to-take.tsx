'use client';

import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { Checkbox } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import type { KeyedLine } from '@/lib/places/hoard-parts';
import { hoardLineWords, worthWords } from '@/lib/places/hoard-words';

interface LinesToTakeProps {
  lines: KeyedLine[];
  /** The keys of those that are unticked. */
  leaving: string[];
  onChange(leaving: string[]): void;
}

/** A hoard's lines: those that are gone, and the rest with a tick to take or leave each. */
export function LinesToTake({ lines, leaving, onChange }: LinesToTakeProps): ReactElement {
  const { coins } = useCampaign().rules;
  return (
    <ul className="mt-0.5 text-[13px] leading-snug">
      {lines.map(({ key, line, isTaken }) => (
        <li key={key} className="flex items-center justify-between gap-3">
          {isTaken ? (
            <span className="text-soft flex min-h-6 min-w-0 items-center gap-2">
              <Check role="img" aria-label="Taken" size={16} className="text-green shrink-0" />
              {hoardLineWords(line)}
            </span>
          ) : (
            <Checkbox
              checked={!leaving.includes(key)}
              onChange={({ target }) =>
                onChange(
                  target.checked ? leaving.filter((each) => each !== key) : [...leaving, key],
                )
              }
              className="min-h-6! min-w-0 gap-2!"
            >
              {hoardLineWords(line)}
            </Checkbox>
          )}
          <span className="text-soft shrink-0 tabular-nums">{worthWords(line.worth, coins)}</span>
        </li>
      ))}
    </ul>
  );
}
