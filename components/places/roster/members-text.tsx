'use client';

import { Fragment, type ReactElement } from 'react';
import { countBefore, lineWords } from '@/components/prep/fights/roster-words';
import { pluralOf } from '@/lib/engine/plurals';
import { CreatureName } from '@/components/table/creature-name';
import { useCreatureList } from '@/lib/client/use-library';
import { useTablePart } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import { listOf } from '@/lib/engine/words';
import type { Members } from '@/lib/places/roster';

function MembersLine({ members, isBrief }: { members: Members; isBrief: boolean }): ReactElement {
  const { line, size, left, wounds } = members;
  const partySize = heroesPresent(useTablePart(({ table }) => table.state.party)).length;
  const creatures = useCreatureList()?.creatures;
  const creature = creatures?.find(({ id }) => id === line.creatureId);
  const libraryName = creature?.name ?? (line.name || 'creature');
  const { count, asides } = lineWords(line, libraryName, partySize);
  const name = line.name || libraryName;
  const hasLosses = size !== null && left !== null && left < size;
  const most = hasLosses ? size : left;
  const figure = hasLosses ? `${left} of ${size}` : String(left ?? count);

  // Until the bestiary arrives, a stand-in name would be read out as the real one.
  if (!creatures && !line.name) {
    return <span className={isBrief ? undefined : 'block'}>{figure} …</span>;
  }
  return (
    <span className={isBrief ? undefined : 'block'}>
      <span className="tabular-nums">{countBefore(figure, name)}</span>
      <CreatureName creatureId={line.creatureId} name={line.name}>
        {most === 1 ? name : pluralOf(name)}
      </CreatureName>
      {hasLosses && ' left'}
      {!isBrief && asides.length > 0 && <span className="text-soft"> ({asides.join(', ')})</span>}
      {wounds.length > 0 && (
        <span className="text-red">
          , {wounds.length} wounded
          {!isBrief && ` (${listOf(wounds.map((wound) => `−${wound}`))} HP)`}
        </span>
      )}
      {creatures && !creature && <span className="text-red"> no longer in the bestiary</span>}
    </span>
  );
}

interface MembersTextProps {
  members: Members[];
  /** All on one line, with nothing in brackets. */
  isBrief?: boolean;
}

/** "3 of 4 Goblins left, 1 wounded (−4 HP)", a line for each kind. */
export function MembersText({ members, isBrief = false }: MembersTextProps): ReactElement {
  if (members.length === 0) return <span className="text-faint">No members yet</span>;
  return (
    <>
      {members.map((each, place) => (
        <Fragment key={each.line.id}>
          {isBrief && place > 0 && ' · '}
          <MembersLine members={each} isBrief={isBrief} />
        </Fragment>
      ))}
    </>
  );
}
