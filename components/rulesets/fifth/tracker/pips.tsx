'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';

const TONES = {
  amber: 'border-amber bg-amber',
  green: 'border-green bg-green',
  red: 'border-red bg-red',
};

interface PipsProps {
  /** What is counted, for a screen reader: "Pim's failures". */
  name: string;
  filled: number;
  of: number;
  tone?: keyof typeof TONES;
  onSet: (filled: number) => void;
}

/** A count as dots. Pressing a full one empties it, and pressing an empty one fills it. */
export function Pips({ name, filled, of, tone = 'amber', onSet }: PipsProps): ReactElement {
  return (
    <span role="group" aria-label={`${name}: ${filled} of ${of}`} className="inline-flex flex-wrap">
      {Array.from({ length: of }, (_, place) => {
        const to = place < filled ? place : place + 1;
        return (
          <button
            key={place}
            type="button"
            aria-label={`Set ${name} to ${to}`}
            // Focus stays on the page, so that Enter and the number keys go on working.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onSet(to)}
            className="hover:bg-ink/8 grid size-6 place-content-center rounded-full"
          >
            <span
              className={clsx(
                'size-2.5 rounded-full border',
                place < filled ? TONES[tone] : 'border-faint',
              )}
            />
          </button>
        );
      })}
    </span>
  );
}
