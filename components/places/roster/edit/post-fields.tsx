'use client';

import { ArrowLeftRight, Plus, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Field, Select } from '@/components/ui/field';
import { counted } from '@/lib/engine/words';
import { roundOf } from '@/lib/places/patrol';
import { MOBILITY_NAMES } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';
import { MOBILITIES, type Mobility, type Post } from '@/lib/prep/records/group';
import { useDesk } from '../../desk';
import { roundWords } from '../group-words';
import { RoomPicker } from '../room-picker';

const MOBILITY_HINTS: Record<Mobility, string> = {
  patrol: 'Walks its round, a room each turn, and comes to an alarm.',
  mobile: 'Comes to an alarm or to a fight nearby, and has no round to walk.',
  mostlyStationary: 'Holds its room in an alarm, and moves only when you say.',
  stationary: 'Never leaves. It is shown in its room’s entry, and not on the map.',
};

function RoomOptions(): ReactElement[] {
  const { site } = useDesk();
  return site.levels.map((level) => (
    <optgroup key={level.id} label={level.name}>
      {site.roomsOn(level.id).map((room) => (
        <option key={room.id} value={room.id}>
          {roomTitle(room)}
        </option>
      ))}
    </optgroup>
  ));
}

interface PostFieldsProps {
  post: Post;
  autoFocus?: boolean;
  onChange(fields: Partial<Post>): void;
}

function RouteFields({ post, onChange }: PostFieldsProps): ReactElement {
  const { site } = useDesk();
  const [isPicking, setPicking] = useState(false);
  const stops = post.routeIds.flatMap((id) => site.room(id) ?? []);
  const ids = stops.map(({ id }) => id);
  const round = roundWords(site, post);
  const turns = counted(roundOf(site, post).length, 'turn');

  function bringForward(place: number, id: string): void {
    onChange({ routeIds: ids.toSpliced(place, 1).toSpliced(place - 1, 0, id) });
  }

  return (
    <div role="group" aria-label="Route" className="grid gap-1 sm:col-span-2">
      <span className="label">Stops on its route</span>
      <ol className="flex flex-wrap items-center gap-1.5">
        {stops.map((room, place) => (
          <li key={place} className="flex max-w-full items-center gap-1.5">
            {place > 0 && (
              <IconButton
                icon={ArrowLeftRight}
                label={`Visit ${roomTitle(room)} earlier`}
                onClick={() => bringForward(place, room.id)}
              />
            )}
            <span className="bg-raised flex min-w-0 items-center rounded-[7px] pl-2.5">
              <span className="text-faint mr-1.5 text-xs">{place === 0 ? 'First' : 'then'}</span>{' '}
              <span className="truncate">{roomTitle(room)}</span>
              <IconButton
                icon={X}
                label={`Remove the stop at ${roomTitle(room)}`}
                onClick={() => onChange({ routeIds: ids.toSpliced(place, 1) })}
              />
            </span>
          </li>
        ))}
        <li>
          <Button icon={Plus} onClick={() => setPicking(true)}>
            Add a stop
          </Button>
        </li>
      </ol>
      <p role="status" className="text-soft text-[13px] tabular-nums">
        {round
          ? `Its round takes ${turns}: ${round}`
          : 'Give it a starting room and a stop. It finds the shortest way between them.'}
      </p>
      {isPicking && (
        <RoomPicker
          title="Add a stop"
          onPick={({ id }) => onChange({ routeIds: [...ids, id] })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

/** Where a group is found under one roster, and how it moves. */
export function PostFields({ post, autoFocus, onChange }: PostFieldsProps): ReactElement {
  const { site } = useDesk();
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field label="Starting room">
        <Select
          autoFocus={autoFocus}
          value={site.room(post.roomId)?.id ?? ''}
          onChange={({ target }) => onChange({ roomId: target.value || null })}
        >
          <option value="">Not on the site</option>
          <RoomOptions />
        </Select>
      </Field>
      <Field label="How it moves" hint={MOBILITY_HINTS[post.mobility]}>
        <Select
          value={post.mobility}
          onChange={({ target }) => onChange({ mobility: MOBILITIES[target.selectedIndex] })}
        >
          {MOBILITIES.map((mobility) => (
            <option key={mobility} value={mobility}>
              {MOBILITY_NAMES[mobility]}
            </option>
          ))}
        </Select>
      </Field>
      {post.mobility === 'patrol' && <RouteFields post={post} onChange={onChange} />}
    </div>
  );
}
