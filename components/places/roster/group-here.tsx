'use client';

import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { Peek } from '@/components/ui/peek';
import type { Resident } from '@/lib/places/roster';
import { GroupCard } from './group-card';
import { lookOf, marksOf } from './group-marks';
import { GroupMenu } from './group-menu';
import { fateOf, headCount } from './group-words';
import { MembersText } from './members-text';

interface GroupHereProps {
  resident: Resident;
  /** The room's only living group, which has the space for the start of its note. */
  isAlone: boolean;
}

/** A group in the open room, on one line, so that the read-aloud stays in view. Its name unfolds it. */
export function GroupHere({ resident, isAlone }: GroupHereProps): ReactElement {
  const { group, members, isWipedOut } = resident;
  const [isUnfolded, setUnfolded] = useState(false);
  // A single line of members gives the count itself.
  const count = members.length > 1 ? headCount(resident) : null;
  return (
    <li>
      <div className="flex items-center gap-1.5">
        <Peek side="left" isOff={isUnfolded} card={<GroupCard resident={resident} />}>
          <button
            type="button"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
            className="flex min-h-6 max-w-1/2 shrink-0 items-center gap-1"
          >
            <ChevronRight
              aria-hidden
              size={13}
              className={clsx('text-faint shrink-0', isUnfolded && 'rotate-90')}
            />
            <b className={clsx('truncate', isWipedOut && 'text-soft line-through')}>{group.name}</b>
            {!isWipedOut && count !== null && <span className="tabular-nums"> ×{count}</span>}
          </button>
        </Peek>
        {marksOf(resident).map((mark) => (
          <span key={mark.words} role="img" aria-label={mark.words} title={mark.words}>
            <mark.icon aria-hidden size={13} className={lookOf(mark)} />
          </span>
        ))}
        <p className="text-soft min-w-0 grow truncate text-[13px]">
          {isWipedOut ? fateOf(resident) : !isUnfolded && <MembersText isBrief members={members} />}
        </p>
        <GroupMenu resident={resident} />
      </div>
      {isAlone && !isUnfolded && group.note && (
        <p className="text-soft mb-1 line-clamp-3 pr-2 pl-4 text-[13px] wrap-anywhere">
          <DiceText text={group.note} label={group.name} />
        </p>
      )}
      {isUnfolded && (
        <div className="pr-2 pb-1.5 pl-4 text-[13px] wrap-anywhere">
          <MembersText members={members} />
          <p className="text-soft">
            <DiceText text={group.note} label={group.name} />
          </p>
        </div>
      )}
    </li>
  );
}
