import type { ReactElement } from 'react';
import { signed } from '@/lib/dice';
import type { Move } from '@/lib/rulesets/oddwater/combat/moves';
import { amountWord, diceOf } from './move-words';

/** The end of a move's heading: "+5 1d8+3 fire". */
export function MoveFigures({ move }: { move: Move }): ReactElement {
  const dice = diceOf(move);
  return (
    <span className="ml-auto flex flex-wrap justify-end gap-x-2.5 whitespace-nowrap">
      {move.toHit !== null && (
        <b className="text-amber" title="To hit">
          {signed(move.toHit)}
        </b>
      )}{' '}
      {dice && (
        <span>
          <b className="text-amber">{dice}</b> {amountWord(move.action)}
        </span>
      )}
    </span>
  );
}
