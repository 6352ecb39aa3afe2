'use client';

import { Fragment, type ReactElement } from 'react';
import { CreatureName } from '@/components/table/creature-name';
import { useCreatureList } from '@/lib/client/use-library';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { lineWords } from './roster-words';

interface RosterTextProps {
  roster: RosterLine[];
  partySize: number;
}

/** "5 Bailiffs (PCs + 1, as bandit) · 1 Gudgeon (as thug)" */
export function RosterText({ roster, partySize }: RosterTextProps): ReactElement {
  const creatures = useCreatureList()?.creatures;
  if (roster.length === 0) return <>Nobody yet</>;

  return (
    <>
      {roster.map((line, index) => {
        const creature = creatures?.find(({ id }) => id === line.creatureId);
        // An id is shown only once it is known to name nothing, to say what is missing.
        const standIn = creatures ? line.creatureId : line.name || 'creature';
        const libraryName = creature?.name ?? standIn;
        const { count, name, asides } = lineWords(line, libraryName, partySize);
        return (
          <Fragment key={line.id}>
            {index > 0 && ' · '}
            <span className="inline-block">
              {count} <CreatureName creatureId={line.creatureId}>{name}</CreatureName>
              {asides.length > 0 && ` (${asides.join(', ')})`}
              {creatures && !creature && <span className="text-red"> not in the bestiary</span>}
            </span>
          </Fragment>
        );
      })}
    </>
  );
}
