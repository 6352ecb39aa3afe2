'use client';

import { Fragment, type ReactElement, type ReactNode } from 'react';
import { RosterText } from '@/components/prep/fights/roster-text';
import { useNames } from '@/components/prep/links/use-names';
import { useSite } from '@/lib/client/prep';
import { useTablePart } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import { gistOf, PARTS } from '@/lib/places/key/parts';
import { MOBILITY_NAMES, residentsOf, type Resident } from '@/lib/places/roster';
import { roomTitle, type Site, type SitePart } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import type { SiteRecord } from '@/lib/prep/records/site';
import { whoIsIn } from '../key/who-is-in';
import { PartyPlace, SiteCounts } from './site-facts';
import { SiteThumbnail } from './site-thumbnail';

function RoomGist({ room, residents }: { room: Room; residents: Resident[] }): ReactElement {
  const gist = gistOf(room, useNames(room.markdown));
  const lines = [
    [PARTS.onEntry, gist.onEntry],
    [PARTS.box, gist.box],
    [PARTS.features, gist.features],
    [PARTS.treasure, gist.treasure],
    ['Notes', gist.notes],
    ['Here now', whoIsIn(residents).get(room.id)],
  ].filter(([, words]) => words);
  if (lines.length === 0) return <p className="text-faint italic">Nothing written yet.</p>;
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1">
      {lines.map(([heading, words]) => (
        <Fragment key={heading}>
          <dt className="label">{heading}</dt>
          <dd>{words}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function GroupGist({ resident }: { resident: Resident }): ReactElement {
  const party = useTablePart(({ table }) => table.state.party);
  const { group, post, room, isWipedOut } = resident;
  const where = room ? `in ${roomTitle(room)}` : 'not on the site';
  return (
    <>
      <p>
        <RosterText roster={group.members} partySize={heroesPresent(party).length} />
      </p>
      <p>{isWipedOut ? 'Wiped out' : `${MOBILITY_NAMES[post.mobility]}, ${where}`}</p>
      {group.note && <p>{group.note}</p>}
    </>
  );
}

function SiteGist({ site }: { site: Site }): ReactElement {
  return (
    <div className="grid w-80 max-w-full grid-cols-1 gap-1.5">
      <SiteThumbnail site={site} />
      <SiteCounts site={site} />
      <PartyPlace site={site} />
    </div>
  );
}

/** A site or a part of one, as a link's card shows it. */
export function PlaceDetails({ record }: { record: SiteRecord | SitePart }): ReactNode {
  const site = useSite(record.kind === 'site' ? record.id : record.siteId);
  const table = useTablePart((copy) => copy.table.state);
  if (!site) return null;
  if (record.kind === 'site') return <SiteGist site={site} />;
  const residents = residentsOf(site, table);
  if (record.kind === 'room') return <RoomGist room={record} residents={residents} />;
  const resident = residents.find(({ group }) => group.id === record.id);
  return resident && <GroupGist resident={resident} />;
}
