'use client';

import clsx from 'clsx';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { Row } from '@/components/prep/editing/row';
import { LongText } from '@/components/prep/editor/long-text';
import type { TextHost } from '@/components/prep/editor/text-host';
import { MarginMark } from '@/components/prep/readiness/margin-mark';
import { sameName } from '@/lib/engine/words';
import { canMove, partsBelow, removePart } from '@/lib/places/key/entry-edits';
import { firstBoxOf, PARTS, type EntryPart } from '@/lib/places/key/parts';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { PartGrip, type PartMoves } from './part-grip';
import { placeholderOf } from './part-guides';
import { PlacedInRoom } from './placed-in-room';
import { useRewrite } from './use-rewrite';

interface PartViewProps {
  room: Room;
  part: EntryPart;
  isEmpty: boolean;
  /** The GM has just asked for it, so it shows even while it is empty. */
  adding?: 'text' | 'form';
  moves: PartMoves;
  /** The edge at which a dragged part would land. */
  landing?: 'above' | 'below';
  onDone(): void;
  /** Stands under its text. */
  children: ReactNode;
}

const LANDINGS = {
  above: 'shadow-[0_-2px_0_var(--amber)]',
  below: 'shadow-[0_2px_0_var(--amber)]',
};

export function PartView(props: PartViewProps): ReactNode {
  const { room, part, isEmpty, adding, moves, landing, onDone, children } = props;
  const { name, nth } = part;
  const rewrite = useRewrite(room.id);
  const [isWriting, setWriting] = useState(false);
  const label = name || 'The text';
  const recordId = room.id;
  const { state, isDrawing } = useDesk();
  const keyedBoxId = state.partyRoomId === room.id && !isDrawing ? firstBoxOf(room)?.id : undefined;
  const host = useMemo(
    (): TextHost => ({
      recordId,
      slot: name,
      nth,
      slotsBelow: partsBelow(name),
      label,
      namesRules: true,
      liftsFirstBox: name !== '',
      keyedBoxId,
      placeholderOf: () => placeholderOf(name),
      Placed: PlacedInRoom,
    }),
    [recordId, name, nth, label, keyedBoxId],
  );
  const isAsked = adding === 'text';
  const onCaret = useCallback(
    (isInBox: boolean | null) => {
      setWriting(isInBox !== null);
      if (isAsked && isInBox === null) onDone();
    },
    [isAsked, onDone],
  );
  if (isEmpty && !adding && !isWriting) return null;

  const remove = (): boolean => rewrite(`deleting ${label}`, (text) => removePart(text, part));
  const actions = [
    { label: 'Move up', icon: ArrowUp, run: moves.up },
    { label: 'Move down', icon: ArrowDown, run: moves.down },
    { label: 'Delete this part', icon: Trash2, danger: true, run: isEmpty ? undefined : remove },
  ];
  const isMovable = canMove(part) && !isEmpty;
  const isUrgent = sameName(name, PARTS.onEntry);

  return (
    <div
      role="group"
      aria-label={label}
      data-movable={isMovable ? part.start : undefined}
      className={clsx('group/part min-w-0', landing && LANDINGS[landing])}
    >
      {canMove(part) && (
        <Row name={label} actions={actions} className="flex min-h-6 items-center gap-1.5">
          <h3 className={clsx('label wrap-anywhere', isUrgent && 'text-amber!')}>{label}</h3>
          {part.note && <span className="text-soft text-[13px] italic">{part.note}</span>}
          {isMovable && <PartGrip name={label} moves={moves} />}
          {nth === 0 && <MarginMark recordId={recordId} slot={name} />}
        </Row>
      )}
      {(!isEmpty || adding !== 'form') && (
        <LongText record={room} host={host} startsOpen={isAsked} onCaret={onCaret} />
      )}
      <div className="mt-1.5 grid grid-cols-1 justify-items-stretch gap-1.5 empty:hidden">
        {children}
      </div>
    </div>
  );
}
