import type { ReactElement } from 'react';
import { formatNumber } from '@/lib/engine/words';
import { goldWords, treasureWords, type Budget } from '@/lib/places/stocking/budget';

interface RuinValueProps {
  budget: Budget;
  /** In whole Treasure. */
  free: number;
}

/** What a section is worth to those who would loot it, and how much of that a turn can move. */
export function RuinValue({ budget, free }: RuinValueProps): ReactElement {
  const { allowed, placed, taken, left } = budget;
  const worth = Math.max(0, allowed - taken);
  const inHoards = placed - taken;
  const working = `${goldWords(allowed)} allowed, less ${goldWords(taken)} taken by the party`;
  return (
    <div title={working}>
      <p className="flex items-baseline justify-between gap-2">
        <span className="label">As a ruin</span>
        <b className="tabular-nums">{treasureWords(worth)}</b>
      </p>
      <span aria-hidden className="bg-ink/15 my-1 block h-[5px] overflow-hidden rounded-full">
        <span
          className="bg-soft block h-full"
          style={{ width: `${(100 * inHoards) / Math.max(worth, inHoards, 1)}%` }}
        />
      </span>
      <p className="text-soft flex justify-between gap-2 text-[13px] tabular-nums">
        <span>{treasureWords(inHoards).replace('Treasure', 'in hoards')}</span>
        <span>{formatNumber(free)} free</span>
      </p>
      {left < 0 && <p className="text-faint text-xs">{goldWords(-left)} over its budget</p>}
    </div>
  );
}
