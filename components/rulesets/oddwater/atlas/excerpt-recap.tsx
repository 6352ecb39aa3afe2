'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import type { Excerpt } from '@/lib/prep/records/book';
import type { Quoted } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { KIND_NAMES, type Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import { Paid } from '../expedition/paid';
import { useLine, useReceipts } from '../expedition/use-line';
import { PlaceChip } from './place-chip';
import { ProgressChip } from './progress-chip';
import { placeStanding } from './standing';
import { WithQuoted } from './with-quoted';

const ROW = 'flex min-h-7 items-center gap-2 wrap-anywhere';

function LocationRow({ book, location }: Quoted): ReactElement {
  const standing = placeStanding(useTable(), book, location);
  return (
    <div role="group" aria-label={location.name} className={ROW}>
      <b className="min-w-0 grow">{location.name}</b>
      {standing === 'unvisited' ? <Chip>Not reached</Chip> : <PlaceChip standing={standing} />}
    </div>
  );
}

function InteractionRow(props: Quoted & { interaction: Interaction }): ReactElement {
  const line = useLine(props);
  const receipts = useReceipts(line);
  const { label, interaction } = line;
  return (
    <div role="group" aria-label={label} className={ROW}>
      <p className="min-w-32 flex-1">
        {interaction.name}{' '}
        <span className="text-faint text-[13px]">{KIND_NAMES[interaction.kind].toLowerCase()}</span>
      </p>
      <Paid receipts={receipts} />
      <ProgressChip line={line} showsUntried />
    </div>
  );
}

/** The one-sheet parts them by slot, and here each location has its own together again. */
function byLocation(excerpts: readonly Excerpt[]): Excerpt[] {
  const placeOf = ({ bookId, path }: Excerpt): string => `${bookId} ${path[0]}`;
  const places = [...new Set(excerpts.map(placeOf))];
  return places.flatMap((place) =>
    excerpts
      .filter((each) => placeOf(each) === place)
      .toSorted((a, b) => a.path.length - b.path.length),
  );
}

export function ExcerptRecap({ excerpts }: { excerpts: readonly Excerpt[] }): ReactElement {
  return (
    <>
      {byLocation(excerpts).map((excerpt) => (
        <div key={excerpt.id} className={excerpt.path.length > 1 ? 'pl-4' : undefined}>
          <WithQuoted excerpt={excerpt}>
            {({ interaction, ...place }) =>
              interaction ? (
                <InteractionRow {...place} interaction={interaction} />
              ) : (
                <LocationRow {...place} />
              )
            }
          </WithQuoted>
        </div>
      ))}
    </>
  );
}
