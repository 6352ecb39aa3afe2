'use client';

import type { ReactElement } from 'react';
import { RosterText } from '@/components/prep/fights/roster-text';
import { CreatureName } from '@/components/table/creature-name';
import { useListedFigures } from '@/components/table/fight-view';
import { useCreatureList } from '@/lib/client/use-library';
import { useTablePart } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import { sameName } from '@/lib/engine/words';
import { MOBILITY_NAMES } from '@/lib/places/roster';
import type { Site } from '@/lib/places/site';
import { linesOf } from '@/lib/prep/outlook';
import type { Post } from '@/lib/prep/records/group';
import { useDesk } from '../desk';
import { SheetLine, SheetList } from './sheet-list';
import type { Sheet } from './sheet-of';

function keysOf(site: Site, roomIds: (string | null)[]): string[] {
  return roomIds.flatMap((id) => site.room(id)?.key ?? []);
}

/** "patrol by 5, 3, 2" */
function habitOf(site: Site, { mobility, routeIds }: Post): string {
  const route = mobility === 'patrol' ? keysOf(site, routeIds).join(', ') : '';
  return MOBILITY_NAMES[mobility].toLowerCase() + (route && ` by ${route}`);
}

function secondPostOf(site: Site, post: Post): string {
  const room = site.room(post.roomId);
  return `${site.record.secondRoster}: ${room ? `${room.key}, ${habitOf(site, post)}` : 'away'}`;
}

export function SheetGroups({ groups, fights }: Sheet): ReactElement {
  const { site } = useDesk();
  const partySize = heroesPresent(useTablePart(({ table }) => table.state.party)).length;
  return (
    <SheetList title="Who starts where">
      {groups.map((group) => (
        <SheetLine key={group.id} keys={keysOf(site, [group.roomId])}>
          <b>{group.name}</b> <RosterText roster={group.members} partySize={partySize} />
          {` · ${habitOf(site, group)}`}
          {group.second && site.record.secondRoster && ` · ${secondPostOf(site, group.second)}`}
        </SheetLine>
      ))}
      {fights.map(({ record, keys }) => (
        <SheetLine key={record.id} keys={keys}>
          <b>{record.name}</b> <RosterText roster={linesOf(record)} partySize={partySize} />
        </SheetLine>
      ))}
    </SheetList>
  );
}

export function SheetCreatures({ creatures }: Sheet): ReactElement {
  const known = useCreatureList()?.creatures;
  const figuresOf = useListedFigures();
  const kinds = [...new Set(creatures.map(({ creatureId }) => creatureId))];
  return (
    <SheetList title="Creatures">
      {kinds.flatMap((id) => {
        const creature = known?.find((each) => each.id === id);
        if (!creature) return [];
        const calledAs = creatures
          .filter(
            ({ creatureId, name }) => creatureId === id && name && !sameName(name, creature.name),
          )
          .map(({ name }) => name);
        return (
          <SheetLine key={id}>
            <b>
              <CreatureName creatureId={id}>{creature.name}</CreatureName>
            </b>
            {calledAs.length > 0 && ` (${calledAs.join(', ')})`} {figuresOf(creature).line}
          </SheetLine>
        );
      })}
    </SheetList>
  );
}
