'use client';

import clsx from 'clsx';
import { Check, MapPin } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import type { ExcerptProps } from '@/components/rulesets/prep-panels';
import { DiceText } from '@/components/table/rollable';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import type { Quoted } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { atlasAt } from '../addresses';
import { InteractionLine } from '../expedition/interaction-line';
import { TravelButton } from '../expedition/travel-button';
import { placeStanding } from './standing';
import { WithQuoted } from './with-quoted';

function LocationLine({ book, location }: Quoted): ReactElement {
  const { home } = useCampaign();
  const standing = placeStanding(useTable(), book, location);
  const { id, name, text, note } = location;
  const isBehind = standing === 'visited' || standing === 'closed';
  const Icon = standing === 'visited' ? Check : MapPin;
  return (
    <div
      role="group"
      aria-label={name}
      className="grid break-inside-avoid grid-cols-1 gap-0.5 font-sans text-sm wrap-anywhere"
    >
      <div className="flex min-h-7 items-center justify-between gap-3 print:min-h-0">
        <p className="flex max-w-full shrink-0 items-center gap-2">
          <Icon
            aria-hidden
            size={15}
            className={clsx('shrink-0', standing === 'visited' ? 'text-green' : 'text-amber')}
          />
          <Link
            href={home + atlasAt(book.id, id)}
            prefetch={false}
            className={clsx('named font-[620]', isBehind && 'text-soft')}
          >
            {name}
          </Link>
        </p>
        <TravelButton book={book} location={location} />
      </div>
      <div className={clsx('text-soft pl-[23px] text-[13px]', isBehind && 'not-print:hidden')}>
        {text && <p className="font-spoken">{text}</p>}
        {note && (
          <p>
            <DiceText text={note} label={name} />
          </p>
        )}
      </div>
    </div>
  );
}

export function ExcerptLine(props: ExcerptProps & { isFirst: boolean }): ReactElement {
  const { excerpt, sessionId, isFirst } = props;
  const table = useTable();
  return (
    <WithQuoted excerpt={excerpt}>
      {({ book, location, interaction }) =>
        interaction ? (
          <>
            {isFirst && <p className="text-faint text-xs">{location.name}</p>}
            <InteractionLine
              {...{ book, location, interaction, sessionId }}
              isCompact
              isPreview={placeStanding(table, book, location) !== 'here'}
            />
          </>
        ) : (
          <LocationLine book={book} location={location} />
        )
      }
    </WithQuoted>
  );
}
