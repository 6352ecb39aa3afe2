'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { lineageOf } from './creature-query';
import { useListedFigures } from './fight-view';

interface CreatureChoicesProps {
  id: string;
  matches: readonly CreatureSummary[];
  /** The name as typed, offered last as a creature to make up. */
  typedName: string;
  /** The place of the chosen one. One past the matches is the made-up creature. */
  chosen: number;
  onChoose: (place: number) => void;
}

export function CreatureChoices({
  id,
  matches,
  typedName,
  chosen,
  onChoose,
}: CreatureChoicesProps): ReactElement {
  const figuresOf = useListedFigures();
  const rows = [
    ...matches.map((match) => [
      match.name,
      [lineageOf(match), figuresOf(match).line].filter(Boolean).join(' · '),
    ]),
    [`Make up “${typedName}”`, 'HP and AC alone'],
  ];
  return (
    <ul id={id} role="listbox" aria-label="Creatures">
      {rows.map(([name, figures], place) => (
        <li
          key={place}
          id={`${id}-${place}`}
          role="option"
          aria-selected={place === chosen}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onChoose(place)}
          className={clsx(
            'flex cursor-pointer items-baseline gap-3 rounded-md px-2.5 py-1.5',
            place === chosen ? 'bg-amber/10 shadow-[inset_3px_0_var(--amber)]' : 'hover:bg-raised',
          )}
        >
          <b className="grow truncate">{name}</b>
          <span className="text-soft shrink-0 text-[13px] tabular-nums">{figures}</span>
        </li>
      ))}
    </ul>
  );
}
