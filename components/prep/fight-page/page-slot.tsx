'use client';

import clsx from 'clsx';
import { useState, type ReactElement, type ReactNode } from 'react';
import { partOf } from '@/lib/prep/document/part';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { FIGHT_SLOTS } from '@/lib/prep/markdown';
import { WrittenText } from '../editor/written-text';
import type { BriefingLine } from '../fights/briefing-lines';

type SlotKey = keyof typeof FIGHT_SLOTS;

const PROSE_HINTS: Record<SlotKey, string> = {
  glance: 'Notes for this page only: why they fight, and what is at stake…',
  monsters: 'How they work together, and who else might join in…',
  environment: 'More notes, for this page only…',
  ending: 'More notes, for this page only…',
};

interface PageSlotProps {
  slot: SlotKey;
  /** Stands beside the heading. */
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function PageSlot({ slot, aside, className, children }: PageSlotProps): ReactElement {
  return (
    <section
      aria-label={FIGHT_SLOTS[slot]}
      className={clsx('relative min-w-0 space-y-2.5', className)}
    >
      <div className="flex min-h-7 break-after-avoid items-center gap-2.5 border-b pb-1">
        <h2 className="label shrink-0">{FIGHT_SLOTS[slot]}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

export function SlotProse({ fight, slot }: { fight: PlannedFight; slot: SlotKey }): ReactElement {
  const name = FIGHT_SLOTS[slot];
  return (
    <WrittenText
      record={fight}
      slot={name}
      label={`Notes under ${name}`}
      placeholder={PROSE_HINTS[slot]}
    />
  );
}

interface MoreNotesProps {
  fight: PlannedFight;
  slot: SlotKey;
  after: BriefingLine;
}

/** Prose that waits for the tracker's line, so that the first words in a slot reach the tracker. */
export function MoreNotes({ fight, slot, after }: MoreNotesProps): ReactElement | null {
  const prose = partOf(fight.markdown, { slot: FIGHT_SLOTS[slot] }).text;
  const isDue = fight[after] !== '' || prose.trim() !== '';
  // Once offered it stays, or deleting the last letter would take the editor away.
  const [isOffered, setOffered] = useState(isDue);
  if (isDue && !isOffered) setOffered(true);
  return isOffered ? <SlotProse fight={fight} slot={slot} /> : null;
}
