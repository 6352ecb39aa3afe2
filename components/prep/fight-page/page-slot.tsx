'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { FIGHT_SLOTS } from '@/lib/prep/markdown';
import { WrittenText } from '../editor/written-text';

type SlotKey = keyof typeof FIGHT_SLOTS;

const PROSE_HINTS: Record<SlotKey, string> = {
  glance: 'Why they fight, and what is at stake…',
  monsters: 'How they work together, and who else might join in…',
  environment: 'Light, cover, height, and things to throw…',
  ending: 'What follows a win, a loss or a bargain…',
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
