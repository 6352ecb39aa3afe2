'use client';

import { Map as MapIcon } from 'lucide-react';
import Link from 'next/link';
import { Fragment, type ReactElement } from 'react';
import { hasJoined } from '@/components/places/roster/mid-fight';
import { Passage } from '@/components/prep/page/prose';
import { DiceText } from '@/components/table/rollable';
import { buttonLook } from '@/components/ui/button';
import { useSite } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import { stateOfSite } from '@/lib/engine/state/table-state';
import { sameName } from '@/lib/engine/words';
import { groupsOf } from '@/lib/places/contents';
import { PARTS, partsOf } from '@/lib/places/key/parts';
import { roomTitle } from '@/lib/places/site';
import { pathTo } from '@/lib/prep/path-to';
import type { Room } from '@/lib/prep/records/room';

function tacticsOf(room: Room): string {
  return partsOf(room)
    .filter(({ name }) => sameName(name, PARTS.tactics))
    .flatMap(({ blocks }) => blocks.map(({ start, end }) => room.markdown.slice(start, end)))
    .join('\n\n');
}

/** For a fight in a site: its room's tactics, and the notes on its groups. */
export function PlaceBriefing({ fight }: { fight: Fight }): ReactElement | null {
  const site = useSite(fight.place?.siteId);
  const table = useTablePart((copy) => copy.table.state);
  const room = site?.room(fight.place?.roomId);
  if (!site || !room) return null;

  const tactics = tacticsOf(room);
  // A wave's note is on its card until it comes in.
  const noted = groupsOf(site, stateOfSite(table, site.record.id)).filter(
    ({ id, note }) => note && hasJoined(fight, id),
  );
  if (!tactics && noted.length === 0) return null;
  return (
    <section aria-label="The room">
      <dl
        tabIndex={0}
        className="text-soft grid max-h-[30dvh] grid-cols-[fit-content(8rem)_minmax(0,1fr)] items-baseline gap-x-2.5 overflow-y-auto text-[13px] leading-[18px] wrap-anywhere"
      >
        {tactics && (
          <>
            <dt className="label">Tactics</dt>
            <dd className="text-ink">
              <Passage markdown={tactics} />
            </dd>
          </>
        )}
        {noted.map(({ id, name, note }) => (
          <Fragment key={id}>
            <dt className="label truncate">{name}</dt>
            <dd>
              <DiceText text={note} label={name} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}

/** The way back to the room that a fight broke out in. */
export function RoomLink({ fight }: { fight: Fight }): ReactElement | null {
  const { home } = useCampaign();
  const site = useSite(fight.place?.siteId);
  const room = site?.room(fight.place?.roomId);
  if (!site || !room) return null;
  return (
    <Link
      href={home + pathTo(room)}
      title={`${roomTitle(room)}, in ${site.record.name}`}
      className={buttonLook('quiet')}
    >
      <MapIcon aria-hidden size={14} />
      Room {room.key}
    </Link>
  );
}
