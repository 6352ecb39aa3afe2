'use client';

import { useSortable } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import clsx from 'clsx';
import { Check, X } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { isUnchanged } from '@/components/ui/unchanged';
import { useSend } from '@/lib/client/use-table';
import { isOut } from '@/lib/engine/actors';
import { CombatantRow, rowLook } from './combatant-row';
import { MobBlock } from './mob-block';
import type { Line } from './order-lines';
import { opens, type OrderControls, type PointedMember } from './order-member';
import { SideHeadingRow } from './side-heading';

interface OrderLineProps extends Line {
  members: PointedMember[];
  isCrowded: boolean;
  hasNarrowTiles: boolean;
  controls: OrderControls;
}

/** Stands where an initiative would. */
function ActedMark({ members }: { members: PointedMember[] }): ReactElement {
  const standing = members.filter(({ actor }) => !isOut(actor));
  if (standing.length === 0 || !standing.every(({ hasActed }) => hasActed)) return <span />;
  return (
    <Check role="img" aria-label="Done for the round" size={15} className="text-soft ml-3.5" />
  );
}

function SortableLine(props: OrderLineProps): ReactElement {
  const { id, members, marker, isUp, isMob, isCrowded, hasNarrowTiles, controls } = props;
  const { heading, isOfSide } = props;
  const send = useSend();
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({
    id,
    disabled: isOfSide,
  });

  /** A mob that rolled one by one shows its first initiative and its last. */
  function handle(those: PointedMember[]): ReactElement {
    if (isOfSide) return <ActedMark members={members} />;
    const initiatives = those.map(({ actor }) => actor.combatant?.initiative);
    const first = marker?.initiative ?? initiatives[0];
    const last = initiatives.at(-1) ?? first;
    const look = clsx(
      'flex cursor-grab touch-none items-center self-stretch font-bold whitespace-nowrap',
      first === last ? 'pl-3.5' : 'pl-2 text-xs',
      isUp ? 'text-amber' : 'text-faint',
    );
    if (those.length === 0) {
      return (
        <span {...listeners} title="Drag to reorder" className={look}>
          {first}
        </span>
      );
    }
    return (
      <button
        type="button"
        {...listeners}
        title="Click to set the initiative, or drag to reorder"
        onClick={opens(controls, 'initiative', ...those.map(({ actor }) => actor.id))}
        className={clsx(look, 'hover:text-ink')}
      >
        {first === last ? first : `${first}–${last}`}
      </button>
    );
  }

  return (
    <div
      ref={setNodeRef}
      // A mob's tiles are the list's items, since each has a turn of its own.
      role={isMob ? undefined : 'listitem'}
      aria-current={(isUp && !isMob && !heading?.yetToAct) || undefined}
      style={{ transform: CSS.Translate.toString(transform), transition }}
      className={clsx('scroll-my-14 border-b', isDragging && 'bg-raised relative z-10')}
    >
      {heading && <SideHeadingRow {...heading} />}
      {marker && (
        <div className={rowLook(isUp)}>
          {handle([])}
          <i className="text-soft col-span-2 truncate">{marker.name}</i>
          <IconButton
            icon={X}
            label={`Remove ${marker.name}`}
            className="max-h-(--row) justify-self-center"
            onClick={() => void send({ type: 'fight.remove', targetIds: [marker.id] })}
          />
        </div>
      )}
      {isMob ? (
        <MobBlock
          members={members}
          handle={handle(members)}
          hasNarrowTiles={hasNarrowTiles}
          controls={controls}
        />
      ) : (
        members.map((member) => (
          <CombatantRow
            key={member.actor.id}
            member={member}
            handle={handle([member])}
            isCrowded={isCrowded}
            controls={controls}
          />
        ))
      )}
    </div>
  );
}

export const OrderLine = memo(SortableLine, isUnchanged);
