'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { roomTitle } from '@/lib/places/site';
import { exitsAway, nameAndCount } from '../group-words';
import type { Arrival, Joiner } from './joiners';

const LATEST_ROUND = 10;
const ARRIVALS: Arrival[] = [
  ...Array.from({ length: LATEST_ROUND }, (_, index) => index + 1),
  null,
  'out',
];

function arrivalWords(arrival: Arrival): string {
  if (arrival === 'out') return 'Left out';
  if (arrival === null) return 'On your word';
  return arrival === 1 ? 'From the start' : `Round ${arrival}`;
}

function whereabouts({ resident, steps }: Joiner): string {
  if (steps === 0) return 'In the room';
  const distance = steps === undefined ? 'with no way here' : exitsAway(steps);
  return `${roomTitle(resident.room)}, ${distance}`;
}

interface JoinerRowProps {
  joiner: Joiner;
  onChange(arrival: Arrival): void;
}

export function JoinerRow({ joiner, onChange }: JoinerRowProps): ReactElement {
  const { resident, arrival } = joiner;
  return (
    <li className="flex items-center gap-2 border-b py-1.5 last:border-0">
      <div className="min-w-0 grow">
        <b className={clsx('block truncate', arrival === 'out' && 'text-soft font-normal')}>
          {nameAndCount(resident)}
        </b>
        <p className="text-soft truncate text-[13px]">
          {whereabouts(joiner)}
          {resident.isAlerted && ', alerted'}
        </p>
      </div>
      <Select
        aria-label={`${resident.group.name} joins`}
        value={String(arrival)}
        className="shrink-0"
        onChange={({ target }) => onChange(ARRIVALS[target.selectedIndex] ?? null)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      >
        {ARRIVALS.map((each) => (
          <option key={String(each)} value={String(each)}>
            {arrivalWords(each)}
          </option>
        ))}
      </Select>
    </li>
  );
}
