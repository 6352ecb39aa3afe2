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
  // Brackets stay on the same line as their dice.
  const found = findDice(text).map((dice) => ({
    ...dice,
    from: text[dice.start - 1] === '(' ? dice.start - 1 : dice.start,
    to: text[dice.end] === ')' ? dice.end + 1 : dice.end,
  }));
  return (
    <>
      {found.map(({ start, end, from, to, notation }, index) => (
        <Fragment key={start}>
          {text.slice(found[index - 1]?.to ?? 0, from)}
          <span className="whitespace-nowrap">
            {text.slice(from, start)}
            <Rollable notation={notation} label={label}>
              {text.slice(start, end)}
            </Rollable>
            {text.slice(end, to)}
          </span>
        </Fragment>
      ))}
      {text.slice(found.at(-1)?.to ?? 0)}
    </>
  );
}
