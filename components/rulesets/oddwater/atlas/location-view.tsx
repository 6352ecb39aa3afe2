'use client';

import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import { isEndOf } from '@/lib/rulesets/oddwater/atlas/book';
import type { Quoted } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { InteractionLine } from '../expedition/interaction-line';
import { Part } from './part';
import { PlaceChip } from './place-chip';
import { placeStanding } from './standing';

/** The picked location of a book, and all that happens there. It is only for looking at. */
export function LocationView({ book, location }: Quoted): ReactElement {
  const table = useTable();
  const { name, text, note, interactions } = location;
  return (
    <section aria-label={name} className="grid grid-cols-1 gap-3 wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2">
        <h2 className="font-title mr-1 text-xl font-semibold">{name}</h2>
        {book.locations[0] === location && <Chip>Start</Chip>}
        {isEndOf(book, location) && <Chip>End</Chip>}
        <PlaceChip standing={placeStanding(table, book, location)} />
      </div>
      {text && <p className="spoken-box">{text}</p>}
      {note && (
        <p className="text-soft">
          <span className="label mr-1.5">GM only</span> <DiceText text={note} label={name} />
        </p>
      )}
      <Part title="Interactions">
        {interactions.length === 0 && <p className="text-faint">Nothing happens here.</p>}
        {interactions.map((interaction) => (
          <InteractionLine
            key={interaction.id}
            book={book}
            location={location}
            interaction={interaction}
            isPreview
          />
        ))}
      </Part>
    </section>
  );
}
