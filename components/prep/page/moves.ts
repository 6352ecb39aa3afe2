import { ArrowDown, ArrowUp } from 'lucide-react';
import type { RowAction } from '../editing/row';

/** "Move up" and "Move down", for one of a list of things that can change places. */
export function movesAmong<Thing>(
  things: readonly Thing[],
  thing: Thing,
  swapWith: (other: Thing) => void,
): RowAction[] {
  const towards = (step: number): RowAction['run'] => {
    const other = things[things.indexOf(thing) + step];
    return other === undefined ? undefined : () => swapWith(other);
  };
  return [
    { label: 'Move up', icon: ArrowUp, run: towards(-1) },
    { label: 'Move down', icon: ArrowDown, run: towards(1) },
  ];
}
