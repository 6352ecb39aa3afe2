'use client';

import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { RoutesThrough } from '@/components/drawer/facts/routes-through';
import { LinkedNotes } from '@/components/drawer/notes/linked-notes';
import { TermsOnOffer, useTermFinder } from '@/components/prep/links/use-term-finder';
import { AtHand } from '@/components/prep/page/at-hand';
import { MarginMark } from '@/components/prep/readiness/margin-mark';
import { IconButton } from '@/components/ui/button';
import { useGlossary } from '@/lib/client/use-glossary';
import { listOf, sameName } from '@/lib/engine/words';
import { isLong, termsByPart } from '@/lib/places/key/named';
import { partsOf } from '@/lib/places/key/parts';
import { roomTitle } from '@/lib/places/site';
import { linkedIds } from '@/lib/prep/markdown';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { RoomGroups } from '../roster/room-groups';
import { RoomTraps } from '../traps/room-traps';
import { catchFocus } from './catch-focus';
import { EntryParts } from './entry-parts';
import { EntryTitle } from './entry-title';
import { Exits } from './exits';
import { PartyButtons } from './party-buttons';
import { RoomMenu } from './room-menu';
import { TermCard } from './term-card';

/** Each level may count from 1 again, so only its own rooms can clash. */
function KeyClash({ room }: { room: Room }): ReactElement | null {
  const { site } = useDesk();
  const others = site
    .roomsOn(site.levelOf(room).id)
    .filter(({ id, key }) => id !== room.id && sameName(key, room.key));
  if (others.length === 0) return null;
  return (
    <p role="status" className="text-amber text-[13px] wrap-anywhere">
      {room.key} is also the key of {listOf(others.map(({ name }) => name))}. Click it to change it.
    </p>
  );
}

function Entry({ room }: { room: Room }): ReactElement {
  const { openRoom } = useDesk();
  const glossary = useGlossary();
  const longTerms = termsByPart(partsOf(room), glossary).flat().filter(isLong);

  return (
    <article
      onKeyDownCapture={catchFocus}
      aria-label={roomTitle(room)}
      className="grid grid-cols-1 gap-2.5 pr-2 pb-6 pl-1"
    >
      <div className="bg-page -top-3 z-10 -mt-3 -mr-7 -mb-1.5 -ml-6 pt-3 pr-7 pb-1.5 pl-6 @3xl/site:sticky">
        <div className="relative grid grid-cols-1 gap-2">
          <div className="flex items-start">
            <EntryTitle room={room} />
            <RoomMenu room={room} />
            <IconButton
              icon={X}
              label="Close the entry"
              onClick={() => openRoom(null)}
              className="-mr-1.5"
            />
          </div>
          <KeyClash room={room} />
          <PartyButtons room={room} />
          <MarginMark recordId={room.id} />
        </div>
      </div>
      <RoomTraps room={room} />
      <RoomGroups room={room} />
      <EntryParts room={room} glossary={glossary} />
      <Exits room={room} />
      <RoutesThrough viaId={room.id} />
      <LinkedNotes recordId={room.id} />
      {longTerms.length > 0 && (
        <div
          role="group"
          aria-label="Named here"
          className="grid grid-cols-1 gap-1.5 border-t pt-3"
        >
          <h3 className="label">Named here</h3>
          {longTerms.map((term) => (
            <TermCard key={term.key} term={term} />
          ))}
        </div>
      )}
    </article>
  );
}

/** A room's key, to run from and to write in. Nothing half-typed follows the GM to the next room. */
export function RoomEntry({ room }: { room: Room }): ReactElement {
  const findTerms = useTermFinder();
  return (
    <AtHand value={linkedIds(room.markdown)}>
      <TermsOnOffer value={findTerms}>
        <Entry key={room.id} room={room} />
      </TermsOnOffer>
    </AtHand>
  );
}
