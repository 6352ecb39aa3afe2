'use client';

import type { ReactElement, ReactNode } from 'react';
import { useRecordsWith, useSite } from '@/lib/client/prep';
import { useTablePart } from '@/lib/client/use-table';
import { untouchedSite } from '@/lib/engine/state/site';
import { groupsOf, hoardsOf, trapsOf } from '@/lib/places/contents';
import { exitsOf, exitWords } from '@/lib/places/key/exit-words';
import { partsOf } from '@/lib/places/key/parts';
import { roomTitle } from '@/lib/places/site';
import { linkedIds, type Block, type Box } from '@/lib/prep/markdown';
import type { LinkWords } from '@/lib/prep/markdown/read-aloud';
import { linkWords } from '@/lib/prep/recap/public-names';
import type { PrepIndex } from '@/lib/prep/records';
import type { Room } from '@/lib/prep/records/room';
import { namesIn } from '@/lib/prep/session-prep';
import { HoardText } from '../hoards/hoard-text';
import { TrapText } from '../traps/trap-text';
import { StillRecord, StillRoster } from './still-record';
import { StillBlock, StillLinks, StillPassage } from './still-text';

function StillBox({ box, records }: { box: Box; records: PrepIndex }): ReactElement {
  // Read aloud, a link says what the players' screen would.
  const spokenWords: LinkWords = (id, shown) => linkWords(records, id, shown);
  return (
    <>
      <div className="font-semibold empty:hidden">
        <StillPassage markdown={box.title} />
      </div>
      <div className="spoken-box space-y-1 px-3! py-1.5! text-[1em]!">
        <StillLinks value={spokenWords}>
          <StillPassage markdown={box.spoken} />
          {box.layers.map(({ condition, spoken }, index) => (
            <div key={index}>
              <p className="text-soft font-sans text-[0.9em] font-medium">{condition}:</p>
              <StillPassage markdown={spoken} />
            </div>
          ))}
        </StillLinks>
      </div>
      {box.cues.map(({ checkId, words }, index) => (
        <div key={index} className="pl-4">
          <div className="text-soft italic">
            <StillPassage markdown={words} />
          </div>
          <StillRecord record={records.get(checkId ?? '')} />
        </div>
      ))}
      {box.asides.map(({ title, lines }, index) => (
        <StillPassage key={index} markdown={[title, ...lines].join('\n')} />
      ))}
    </>
  );
}

function Part({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-x-3 @lg:grid-cols-[6rem_minmax(0,1fr)]">
      <p className="label leading-5">{name}</p>
      <div className="space-y-1">{children}</div>
    </div>
  );
}

/** A room's entry with no controls, for print and for cards. */
export function EntryReading({ room }: { room: Room }): ReactElement {
  const records = useRecordsWith(linkedIds(room.markdown));
  const site = useSite(room.siteId);
  const ways = site?.room(room.id) ? exitsOf(site, room) : [];
  const stored = useTablePart(({ table }) =>
    table.state.sites.find(({ id }) => id === room.siteId),
  );
  const state = stored ?? untouchedSite(room.siteId);
  const isHere = ({ roomId }: { roomId: string | null }): boolean => roomId === room.id;
  const replacedIds = state.groups.flatMap(({ id, isReplaced }) => (isReplaced ? id : []));
  const posted = site ? groupsOf(site, state).filter(isHere) : [];
  const groups = posted.filter(({ id }) => !replacedIds.includes(id));
  const traps = site ? trapsOf(site, state).filter(isHere) : [];
  const hoards = site ? hoardsOf(site, state).filter(isHere) : [];
  const nameOf = namesIn(records);
  const parts = partsOf(room).filter(({ blocks }) =>
    blocks.some((block) => block.type !== 'placed' || records.has(block.id)),
  );

  function draw(block: Block): ReactElement {
    const key = block.start;
    if (block.type === 'text') return <StillBlock key={key} node={block.node} />;
    if (block.type === 'placed') return <StillRecord key={key} record={records.get(block.id)} />;
    return <StillBox key={key} box={block.box} records={records} />;
  }

  return (
    <div className="text-ink @container min-w-64 break-inside-avoid space-y-1.5 wrap-anywhere">
      <h3 className="font-title text-lg leading-tight font-semibold">{roomTitle(room)}</h3>
      {traps.map((trap) => (
        <Part key={trap.id} name={state.trapsSpent.includes(trap.id) ? 'Trap, spent' : 'Trap'}>
          <TrapText trap={trap} />
        </Part>
      ))}
      {groups.length > 0 && (
        <Part name="Who is here">
          {groups.map(({ id, name, members, note }) => (
            <p key={id}>
              <b>{name}</b>{' '}
              <span className="text-soft">
                <StillRoster roster={members} />
                {note && ` · ${note}`}
              </span>
            </p>
          ))}
        </Part>
      )}
      <StillLinks value={(id, shown) => shown ?? nameOf(id)}>
        {parts.map(({ name, note, start, blocks }) => (
          <Part key={start} name={name}>
            {note && <p className="text-soft italic">{note}</p>}
            {blocks.map(draw)}
          </Part>
        ))}
      </StillLinks>
      {hoards.map((hoard) => (
        <Part key={hoard.id} name={state.hoardsTaken.includes(hoard.id) ? 'Hoard, taken' : 'Hoard'}>
          <HoardText hoard={hoard} />
        </Part>
      ))}
      {site && ways.length > 0 && (
        <Part name="Exits">
          {ways.map((way) => (
            <p key={way.id}>
              {exitWords(site, way, room)}
              {way.exit.note && <span className="text-soft"> · {way.exit.note}</span>}
            </p>
          ))}
        </Part>
      )}
    </div>
  );
}
