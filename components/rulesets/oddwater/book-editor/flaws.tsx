'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Menu, MenuItem } from '@/components/ui/menu';
import { counted } from '@/lib/engine/words';
import type { Flaw } from '@/lib/rulesets/oddwater/atlas/flaws';

interface FlawsChipProps {
  flaws: readonly Flaw[];
  onPick(locationId: string): void;
}

/** All of a book's flaws, each of which leads to its place. */
export function FlawsChip({ flaws, onPick }: FlawsChipProps): ReactElement | null {
  if (flaws.length === 0) return null;
  const trigger = (
    <button
      type="button"
      className="inline-flex min-h-6 items-center rounded-full hover:brightness-125"
    >
      <span className={chipLook()}>
        <TriangleAlert aria-hidden size={12} />
        {counted(flaws.length, 'flaw')}
      </span>
    </button>
  );
  return (
    <Menu trigger={trigger}>
      <div className="max-h-[60vh] max-w-md overflow-y-auto wrap-anywhere">
        {flaws.map(({ location, message }, index) => (
          <MenuItem key={index} onSelect={() => location && onPick(location)}>
            {message}
          </MenuItem>
        ))}
      </div>
    </Menu>
  );
}

/** Flaws beside their place. */
export function FlawLines({ flaws }: { flaws: readonly Flaw[] }): ReactElement[] {
  return flaws.map(({ message }, index) => (
    <p key={index} className="text-amber flex gap-1.5 text-[13px] leading-snug wrap-anywhere">
      <TriangleAlert aria-hidden size={13} className="mt-0.5 shrink-0" />
      {message}
    </p>
  ));
}
