'use client';

import clsx from 'clsx';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { TextToEdit } from '@/components/prep/editing/editable';
import { DifficultyChip } from '@/components/prep/fights/difficulty-chip';
import { useOutlook } from '@/components/prep/fights/use-outlook';
import { DiceText } from '@/components/table/rollable';
import { Chip } from '@/components/ui/chip';
import { usePrepActions } from '@/lib/client/prep';
import { capitalised } from '@/lib/engine/words';
import { isRestocked } from '@/lib/places/contents';
import { MOBILITY_NAMES, type Resident } from '@/lib/places/roster';
import { roomTitle } from '@/lib/places/site';
import { changed } from '@/lib/prep/change';
import type { Group, Post } from '@/lib/prep/records/group';
import { useDesk } from '../../desk';
import { GroupEditor } from '../edit';
import type { GroupPart } from '../edit/group-dialog';
import { GroupMarks } from '../group-marks';
import { GroupMenu } from '../group-menu';
import { fateOf, isAway, roundWords } from '../group-words';
import { MembersText } from '../members-text';
import { RoomButton } from '../room-button';
import { WordsInPlace } from './words-in-place';

const CELL = 'px-2.5 py-2 align-top print:px-1.5 print:py-1';

function PostText({ post }: { post: Post }): ReactElement {
  const { site } = useDesk();
  const room = site.room(post.roomId);
  if (!room) return <span className="text-soft">Not on the site</span>;
  return (
    <>
      {roomTitle(room)}
      <span className="text-soft block text-[13px] tabular-nums print:text-[1em]">
        {MOBILITY_NAMES[post.mobility]}
        {post.mobility === 'patrol' && `: ${roundWords(site, post) || 'no route yet'}`}
      </span>
    </>
  );
}

/** For those who are left, and tonight's party. */
function Difficulty({ members }: Pick<Resident, 'members'>): ReactElement {
  const roster = members.flatMap(({ line, left }) => {
    if (left === 0) return [];
    return left === null ? line : { ...line, count: String(left), floor: null, ceiling: null };
  });
  return <DifficultyChip outlooks={useOutlook({ roster, waves: [] }).outlooks} />;
}

function Whereabouts({ resident }: { resident: Resident }): ReactElement {
  const { room, isWipedOut } = resident;
  if (isWipedOut) return <>{capitalised(fateOf(resident))}</>;
  return (
    <div className="flex flex-wrap items-center gap-x-1.5">
      <span className={isAway(resident) ? 'font-semibold' : 'text-soft'}>
        {room ? <RoomButton room={room} /> : 'Absent'}
      </span>
      <GroupMarks omitsPatrol resident={resident} />
    </div>
  );
}

export function RosterRow({ resident }: { resident: Resident }): ReactElement {
  const { group, members, isWipedOut } = resident;
  const { site, state, groupId } = useDesk();
  // What restocking rolled is no part of the prep, and so cannot be edited.
  const isWritten = !isRestocked(state, group.id);
  const { edit } = usePrepActions();
  const [editing, setEditing] = useState<GroupPart | null>(null);
  const row = useRef<HTMLTableRowElement>(null);
  const isPicked = groupId === group.id;
  useEffect(() => {
    if (isPicked) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isPicked]);

  const change = (fields: Partial<Group>): boolean =>
    edit(`editing ${group.name}`, [changed(group, fields)]);
  const opensEditor = (part: GroupPart, text: ReactNode): ReactNode =>
    !isWritten ? (
      text
    ) : (
      <TextToEdit
        label={`Edit the ${part} of ${group.name}`}
        opener={null}
        open={() => setEditing(part)}
      >
        {text}
      </TextToEdit>
    );

  const label = isWipedOut ? <s>{group.name}</s> : group.name;
  const note = <DiceText text={group.note} label={group.name} />;

  return (
    <tr
      ref={row}
      aria-current={isPicked || undefined}
      className={clsx(
        'break-inside-avoid border-b',
        isWipedOut && 'text-faint',
        isPicked && 'bg-amber/10 shadow-[inset_3px_0_var(--amber)] print:shadow-none',
      )}
    >
      <th scope="row" className={clsx(CELL, 'font-semibold')}>
        {isWritten ? (
          <WordsInPlace
            label={`the label of ${group.name}`}
            value={group.name}
            onSave={(name) => change({ name })}
          >
            {label}
          </WordsInPlace>
        ) : (
          <>
            {label} <Chip>Restocked</Chip>
          </>
        )}
      </th>
      <td className={CELL}>
        <div className="flex items-start gap-2">
          <div className={clsx('min-w-0 grow', isWipedOut && 'line-through')}>
            {opensEditor('members', <MembersText members={members} />)}
          </div>
          <span className="print:hidden">
            <Difficulty members={members} />
          </span>
        </div>
      </td>
      <td className={CELL}>{opensEditor('post', <PostText post={group} />)}</td>
      {site.record.secondRoster && (
        <td className={CELL}>
          {opensEditor(
            'other post',
            group.second ? (
              <PostText post={group.second} />
            ) : (
              <span className="text-faint">The same</span>
            ),
          )}
        </td>
      )}
      <td className={CELL}>
        <Whereabouts resident={resident} />
      </td>
      <td className={clsx(CELL, 'text-soft text-[13px] print:text-[1em]')}>
        {isWritten ? (
          <WordsInPlace
            label={`the notes on ${group.name}`}
            value={group.note}
            onSave={(note) => change({ note })}
          >
            {note}
            {!group.note && <span className="text-faint print:hidden">Add a note</span>}
          </WordsInPlace>
        ) : (
          note
        )}
      </td>
      <td className="py-1 align-top print:hidden">
        <GroupMenu resident={resident} />
        {editing && (
          <GroupEditor group={group} opensAt={editing} onClose={() => setEditing(null)} />
        )}
      </td>
    </tr>
  );
}
