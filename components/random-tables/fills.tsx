'use client';

import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { capitalised } from '@/lib/engine/words';
import { ROOM_FILLS, type RoomFill } from '@/lib/prep/records/random-table';

interface FillsProps {
  label: string;
  puts: RoomFill[];
  onChange(puts: RoomFill[]): void;
}

/** What a row of a frequency table puts in a room. */
export function Fills({ label, puts, onChange }: FillsProps): ReactElement {
  const toggle = (fill: RoomFill): void =>
    onChange(ROOM_FILLS.filter((each) => puts.includes(each) !== (each === fill)));
  return (
    <div role="group" aria-label={label} className="flex gap-1">
      {ROOM_FILLS.map((fill) => {
        const isOn = puts.includes(fill);
        return (
          <button
            key={fill}
            type="button"
            aria-pressed={isOn}
            onClick={() => toggle(fill)}
            className={clsx(chipLook(isOn ? 'amber' : 'plain'), 'min-h-6')}
          >
            {isOn && <Check aria-hidden size={12} />}
            {capitalised(fill)}
          </button>
        );
      })}
    </div>
  );
}
