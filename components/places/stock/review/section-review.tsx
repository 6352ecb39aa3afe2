'use client';

import type { ReactElement, ReactNode } from 'react';
import { counted, listOf } from '@/lib/engine/words';
import { roomTitle } from '@/lib/places/site';
import { goldWords } from '@/lib/places/stocking/budget';
import type { InRoom, SectionReview } from '@/lib/places/stocking/preview/review';
import { worthOf } from '@/lib/prep/records/hoard';
import type { Room } from '@/lib/prep/records/room';
import type { Trap } from '@/lib/prep/records/trap';
import { useDesk } from '../../desk';
import { ContentIcon, type ContentKind } from '../../map/content-marks';
import { RestockPanel } from '../../restock/restock-panel';
import { sectionName } from '../../site/sections';
import { BudgetMeter } from '../budget-meter';
import { DoneChip } from '../done-chip';
import { Note } from '../step-parts';
import { TagChips } from '../tags/tag-chips';
import { GroupLine } from './group-line';

function RoomKey({ room }: { room: Room }): ReactElement {
  const { openRoom } = useDesk();
  return (
    <button
      type="button"
      aria-label={roomTitle(room)}
      title={roomTitle(room)}
      onClick={() => openRoom(room.id)}
      className="bg-ink/7 text-soft hover:text-ink h-6 min-w-7 shrink-0 rounded-md px-1 text-xs font-semibold tabular-nums"
    >
      {room.key}
    </button>
  );
}

interface ColumnProps<Thing> {
  kind: ContentKind;
  title: string;
  things: InRoom<Thing>[];
  above?: ReactNode;
  children(thing: Thing): ReactNode;
}

function Column<Thing extends { id: string }>(props: ColumnProps<Thing>): ReactElement {
  const { kind, title, things, above, children } = props;
  return (
    <div className="grid grid-cols-1 content-start gap-1.5">
      <h4 className="label flex items-center gap-1.5">
        <ContentIcon kind={kind} /> {title}
      </h4>
      {above}
      {things.length === 0 && <p className="text-faint text-[13px]">None</p>}
      <ul aria-label={title} className="grid grid-cols-1 gap-1 text-[13px] empty:hidden">
        {things.map(({ thing, room }) => (
          <li key={thing.id} className="flex items-baseline gap-2">
            <RoomKey room={room} />
            <div className="min-w-0 wrap-anywhere">{children(thing)}</div>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A blank is shown as the question that it leaves open. */
function TrapLine({ trap }: { trap: Trap }): ReactElement {
  const { state } = useDesk();
  return (
    <>
      <b>{trap.name}</b>{' '}
      <span className="text-soft">· {trap.resets ? 'resets' : 'works once'}</span>{' '}
      {state.trapsSpent.includes(trap.id) && <DoneChip kind="trap" />}
      <p className="text-soft">
        <span className="text-faint">Built by:</span> {trap.builder || <i>who, and why?</i>}
      </p>
      <p className="text-soft">
        <span className="text-faint">Residents:</span>{' '}
        {trap.avoidance || <i>how do they get past it?</i>}
      </p>
    </>
  );
}

interface SectionCardProps {
  review: SectionReview;
  isPreviewed: boolean;
}

export function SectionCard({ review, isPreviewed }: SectionCardProps): ReactElement {
  const { site, state, level } = useDesk();
  const { section, tags, rooms, emptyRooms, shortRooms } = review;
  const name = sectionName(site, section);
  return (
    <section aria-label={name} className="card grid grid-cols-1 gap-3 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="font-title min-w-0 text-lg font-semibold wrap-anywhere">{name}</h3>
        <TagChips tags={tags} />
        <span className="text-soft ml-auto text-[13px]">
          {counted(rooms.length, 'room')}, {emptyRooms.length} empty
        </span>
      </div>
      <Note>{review.waysNote}</Note>
      {shortRooms.length > 0 && (
        <Note>
          The budget ran short in {shortRooms.length === 1 ? 'room' : 'rooms'}{' '}
          {listOf(shortRooms.map(({ key }) => key))}.
        </Note>
      )}
      {/* It counts real groups alone, and would contradict the previewed ones below. */}
      {!isPreviewed && <RestockPanel section={section} />}
      <div className="grid grid-cols-1 gap-x-7 gap-y-3 border-t pt-3 @xl:grid-cols-2 @3xl:grid-cols-3">
        <Column kind="monster" title="Monsters" things={review.groups}>
          {(group) => <GroupLine group={group} />}
        </Column>
        <Column
          kind="hoard"
          title="Treasure"
          things={review.hoards}
          above={level.treasure !== null && <BudgetMeter name={name} budget={review} />}
        >
          {(hoard) => (
            <>
              <b className="tabular-nums">{goldWords(worthOf(hoard))}</b>{' '}
              <span className="text-soft">{hoard.name}</span>{' '}
              {state.hoardsTaken.includes(hoard.id) && <DoneChip kind="hoard" />}
            </>
          )}
        </Column>
        <Column kind="trap" title="Traps" things={review.traps}>
          {(trap) => <TrapLine trap={trap} />}
        </Column>
      </div>
      {emptyRooms.length > 0 && (
        <div className="flex flex-wrap items-center gap-1 border-t pt-2.5">
          <h4 className="label mr-2">Empty rooms</h4>
          {emptyRooms.map((room) => (
            <RoomKey key={room.id} room={room} />
          ))}
        </div>
      )}
    </section>
  );
}
