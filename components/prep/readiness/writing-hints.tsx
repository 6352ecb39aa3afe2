'use client';

import type { ReactElement } from 'react';

const IN_A_BOX = [
  'Begin with what they smell, hear or feel.',
  'Stop where they can act: on something moving, something wrong, or a question.',
  'Before a fight, give the threat. The scenery can wait until after.',
  'Give no number that they could not perceive.',
];

const OUTSIDE_A_BOX = [
  'State the beat, and stop.',
  'Write a DC only where you would otherwise have to invent the failure under pressure.',
];

/** Advice beside the editor on what no program can judge. */
export function WritingHints({ isInBox }: { isInBox: boolean }): ReactElement {
  return (
    <div role="note" aria-label="Writing hints" className="font-sans print:hidden">
      <p className="label">{isInBox ? 'In a read-aloud' : 'In your own notes'}</p>
      <ul className="text-soft mt-1.5 grid gap-1.5 text-[13px] leading-snug">
        {(isInBox ? IN_A_BOX : OUTSIDE_A_BOX).map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ul>
    </div>
  );
}
