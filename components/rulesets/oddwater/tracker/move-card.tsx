'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Kbd } from '@/components/ui/kbd';
import type { Move } from '@/lib/rulesets/oddwater/combat/moves';
import type { House } from '@/lib/rulesets/oddwater/house';
import { MoveFigures } from './move-figures';
import { moveNotes } from './move-words';

interface MoveCardProps {
  move: Move;
  house: House;
  hotkey: number | null;
  /** What it costs, what is in stock, or when it is due. */
  chips: ReactNode;
  /** Why it cannot be paid for. */
  shortfall: string | null;
  isProposed: boolean;
  onPress: () => void;
  /** The options, while it is being aimed. */
  children: ReactNode;
}

export function MoveCard(props: MoveCardProps): ReactElement {
  const { move, house, hotkey, chips, shortfall, isProposed, onPress, children } = props;
  const { name, text } = move.action;
  const isAimed = Boolean(children);

  return (
    <div
      role="group"
      aria-label={name}
      className={clsx(
        'card py-2!',
        isAimed ? 'border-amber' : isProposed ? 'border-amber/50' : 'hover:border-faint',
        shortfall && 'border-dashed bg-transparent!',
      )}
    >
      <button
        type="button"
        aria-pressed={isAimed}
        onClick={(event) => {
          onPress();
          // Enter should now let fly, and not press this again.
          event.currentTarget.blur();
        }}
        className="block w-full text-left"
      >
        <span className="flex items-baseline gap-2.5">
          {hotkey !== null && <Kbd>{hotkey}</Kbd>}
          <b className={clsx('min-w-0 wrap-anywhere', shortfall && 'text-soft')}>{name}</b>
          <MoveFigures move={move} />
        </span>
        <span className="text-soft mt-0.5 block text-[13px] *:mr-1.5">
          {chips}
          {moveNotes(move, house).join(' · ')}
        </span>
      </button>
      {shortfall && <p className="text-red text-[13px]">{shortfall}</p>}
      {isAimed && text && <p className="text-soft mt-1 text-[13px] italic wrap-anywhere">{text}</p>}
      {children}
    </div>
  );
}
