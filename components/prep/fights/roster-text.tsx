'use client';

import Link from 'next/link';
import { Fragment, type ReactElement } from 'react';
import { CreatureName } from '@/components/table/creature-name';
import { lineageOf } from '@/components/table/creature-query';
import { useCampaign } from '@/lib/client/use-campaign';
import { useCreatureList } from '@/lib/client/use-library';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { bandsOf, countBefore, lineWords } from './roster-words';

interface RosterTextProps {
  roster: RosterLine[];
  partySize: number;
}

/** "5 Bailiffs (PCs + 1, as bandit) · 1 Gudgeon (as thug)" */
export function RosterText({ roster, partySize }: RosterTextProps): ReactElement {
  const { home } = useCampaign();
  const creatures = useCreatureList()?.creatures;
  if (roster.length === 0) return <>Nobody yet</>;

  return (
    <>
      {bandsOf(roster).map(({ line, names }, index) => {
        const creature = creatures?.find(({ id }) => id === line.creatureId);
        const { count, name, asides } = lineWords(
          line,
          creature?.name ?? (line.name || 'creature'),
          partySize,
        );
        const lineage = !line.name && creature?.own?.baseName ? [lineageOf(creature)] : [];
        const notes = [...names, ...asides, ...lineage];
        return (
          <Fragment key={line.id}>
            {index > 0 && ' · '}
            <span className="inline-block">
              {countBefore(count, name)}
              <CreatureName creatureId={line.creatureId} name={line.name}>
                {name}
              </CreatureName>
              {notes.length > 0 && ` (${notes.join(', ')})`}
              {creatures && !creature && (
                <span className="text-red">
                  {' '}
                  no longer in the bestiary{' '}
                  <Link href={`${home}/bin`} className="underline print:hidden">
                    (look in the bin)
                  </Link>
                </span>
              )}
            </span>
          </Fragment>
        );
      })}
    </>
  );
}
