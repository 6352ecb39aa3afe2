'use client';

import {
  closestCenter,
  DndContext,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { SortableContext, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { focus } from '@/components/table/focus';
import { useStore } from '@/lib/client/store';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Fight } from '@/lib/engine/state/fight';
import { useKeptInView, useWatchOnTurn } from './order-in-view';
import { OrderLine } from './order-line';
import { layOut } from './order-lines';
import type { OrderControls } from './order-member';
import type { TrackerHands } from './tracker-hands';

const DRAG_AFTER = { activationConstraint: { distance: 6 } };

interface OrderProps {
  fight: Fight;
  selected: readonly string[];
  hands: TrackerHands;
  onOpen: OrderControls['open'];
}

function useControls(hands: TrackerHands, onOpen: OrderControls['open']): OrderControls {
  const latest = useRef(onOpen);
  useEffect(() => {
    latest.current = onOpen;
  });
  return useMemo(() => ({ hands, open: (dialog, ids) => latest.current(dialog, ids) }), [hands]);
}

export function OrderList({ fight, selected, hands, onOpen }: OrderProps): ReactElement {
  const table = useTable();
  const send = useSend();
  const { cursorId, aim } = useStore(focus);
  const controls = useControls(hands, onOpen);
  const { lines, rowHeight, ...look } = useMemo(() => layOut(table, fight), [table, fight]);
  const sensors = useSensors(useSensor(PointerSensor, DRAG_AFTER));
  // A new array of the same ids would have every sortable line drawn again.
  const order = JSON.stringify(lines.map(({ id }) => id));
  const ids = useMemo(() => JSON.parse(order) as string[], [order]);

  const list = useRef<HTMLDivElement>(null);
  const upId = lines.flatMap(({ members }) => members).find(({ isUp }) => isUp)?.actor.id;
  const arrangement = JSON.stringify([fight.turn, upId, lines.map(({ slotIds }) => slotIds)]);
  useKeptInView(list, arrangement, cursorId);
  useWatchOnTurn(list, arrangement);

  function onDragEnd({ active, over }: DragEndEvent): void {
    if (!over || over.id === active.id) return;
    const id = String(active.id);
    const from = ids.indexOf(id);
    const to = ids.indexOf(String(over.id));
    const beforeId = ids[from < to ? to + 1 : to] ?? null;
    void send({ type: 'fight.move', id, followerIds: lines[from]?.slotIds.slice(1), beforeId });
  }

  const style: Record<string, string> = {
    '--row': `${rowHeight}px`,
    '--pick': aim ? 'crosshair' : 'pointer',
  };
  return (
    <DndContext sensors={sensors} collisionDetection={closestCenter} onDragEnd={onDragEnd}>
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <div
          ref={list}
          role="list"
          aria-label="Order of turns"
          className="select-none"
          style={style}
        >
          {lines.map((line) => (
            <OrderLine
              key={line.id}
              {...line}
              {...look}
              members={line.members.map((member) => ({
                ...member,
                isSelected: selected.includes(member.actor.id),
                hasCursor: cursorId === member.actor.id,
              }))}
              controls={controls}
            />
          ))}
        </div>
      </SortableContext>
    </DndContext>
  );
}
