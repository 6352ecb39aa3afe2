import type { ReactElement } from 'react';
import { formatNumber } from '@/lib/engine/words';
import { GOLD_PER_TREASURE, treasureWords, type SectionBudget } from '@/lib/places/stocking/budget';

function inTreasure(gold: number): string {
  return (gold / GOLD_PER_TREASURE).toLocaleString('en', { maximumFractionDigits: 2 });
}

/** "11 to start + 2 gained − 0.5 taken". Blank while play has changed nothing. */
function workingOf({ share, allowed, taken }: SectionBudget, added: number): string {
  const moved = allowed - share - added;
  const changes = [
    added > 0 && `+ ${inTreasure(added)} added`,
    moved > 0 && `+ ${inTreasure(moved)} gained`,
    moved < 0 && `− ${inTreasure(-moved)} lost`,
    taken > 0 && `− ${inTreasure(taken)} taken by the party`,
  ].filter(Boolean);
  return changes.length > 0 ? `${inTreasure(share)} to start ${changes.join(' ')}` : '';
}

interface RuinValueProps {
  budget: SectionBudget;
  /** The gold pieces that the GM has added in restocks. */
  added: number;
  /** In whole Treasure. */
  free: number;
}

/** What a section is worth to those who would loot it, and how much of that a turn can move. */
export function RuinValue({ budget, added, free }: RuinValueProps): ReactElement {
  const { allowed, placed, taken, left } = budget;
  const worth = Math.max(0, allowed - taken);
  const inHoards = placed - taken;
  const heldBack = Math.floor(left / GOLD_PER_TREASURE) - free;
  const notes = [
    workingOf(budget, added),
    left < 0 && `${treasureWords(-left)} over its budget`,
    heldBack > 0 && `${formatNumber(heldBack)} held for the level’s other hoards, or its preview`,
  ].filter((note) => note !== false && note !== '');
  return (
    <div className="tabular-nums">
      <p className="flex items-baseline justify-between gap-2">
        <span className="label">As a ruin</span>
        <b>{treasureWords(worth)}</b>
      </p>
      <span aria-hidden className="bg-ink/15 my-1 block h-[5px] overflow-hidden rounded-full">
        <span
          className="bg-soft block h-full"
          style={{ width: `${(100 * inHoards) / Math.max(worth, inHoards, 1)}%` }}
        />
      </span>
      <p className="text-soft flex justify-between gap-2 text-[13px]">
        <span>{inTreasure(inHoards)} in hoards</span>
        <span>{formatNumber(free)} free</span>
      </p>
      {notes.map((note, place) => (
        <p key={place} className="text-faint text-xs">
          {note}
        </p>
      ))}
    </div>
  );
}
