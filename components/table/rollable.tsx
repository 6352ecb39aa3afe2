'use client';

import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useRoll } from '@/lib/client/use-roll';
import { findDice } from '@/lib/dice';

interface RollableProps {
  notation: string;
  /** Names the roll in the log. */
  label: string;
  children: ReactNode;
}

export function Rollable({ notation, label, children }: RollableProps): ReactElement {
  const roll = useRoll();
  return (
    <button
      type="button"
      className="rollable whitespace-nowrap"
      title={`Roll ${notation}`}
      onClick={(event) => {
        // The line round it may be a control of its own.
        event.stopPropagation();
        roll(notation, label.slice(0, 200));
      }}
    >
      {children}
    </button>
  );
}

/** Prose in which the dice roll. */
export function DiceText({ text, label }: { text: string; label: string }): ReactElement {
  const found = findDice(text);
  return (
    <>
      {found.map(({ start, end, notation }, index) => (
        <Fragment key={start}>
          {text.slice(found[index - 1]?.end ?? 0, start)}
          <Rollable notation={notation} label={label}>
            {text.slice(start, end)}
          </Rollable>
        </Fragment>
      ))}
      {text.slice(found.at(-1)?.end ?? 0)}
    </>
  );
}
