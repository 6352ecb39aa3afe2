'use client';

import {
  closestCenter,
  DndContext,
  PointerSensor,
  useSensor,
  useSensors,
  type DragEndEvent,
} from '@dnd-kit/core';
import { SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { CSS } from '@dnd-kit/utilities';
import clsx from 'clsx';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { actorsById } from '@/components/table/targets';
import { IconButton } from '@/components/ui/button';
import { useStore } from '@/lib/client/store';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Fight, Slot } from '@/lib/engine/state/fight';
import { CombatantRow, rowLook } from './combatant-row';
import { focus } from '@/components/table/focus';
import type { TrackerHands } from './tracker-hands';

interface OrderProps {
  fight: Fight;
  selected: readonly string[];
  hands: TrackerHands;
  onOpen: (dialog: 'damage' | 'set', actorId: string) => void;
}

function SlotRows({
  slot,
  fight,
  selected,
  hands,
  onOpen,
}: OrderProps & { slot: Slot }): ReactElement {
  const table = useTable();
  const send = useSend();
  const { cursorId, aim } = useStore(focus);
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id: slot.id });
  const isUp = slot.id === fight.turn;
  const marker = fight.markers.find(({ id }) => id === slot.id);

  function handle(initiative: number | null | undefined): ReactElement {
    return (
      <b
        {...listeners}
        title="Drag to reorder"
        className={clsx(
          'flex cursor-grab touch-none items-center self-stretch pl-3.5',
          isUp ? 'text-amber' : 'text-faint',
        )}
      >
        {initiative}
      </b>
    );
  }

  return (
    <li
      ref={setNodeRef}
      aria-current={isUp || undefined}
      style={{ transform: CSS.Translate.toString(transform), transition }}
      className={clsx('border-b', isDragging && 'bg-raised relative z-10')}
    >
      {marker && (
        <div className={rowLook(isUp)}>
          {handle(marker.initiative)}
          <i className="text-soft col-span-2 truncate">{marker.name}</i>
          <IconButton
            icon={X}
            label={`Remove ${marker.name}`}
            className="justify-self-center"
            onClick={() => void send({ type: 'fight.remove', targetIds: [marker.id] })}
          />
        </div>
      )}
      {actorsById(table, slot.members).map((actor) => (
        <CombatantRow
          key={actor.id}
          actor={actor}
          handle={handle(actor.combatant?.initiative)}
          isUp={isUp}
          isSelected={selected.includes(actor.id)}
          hasCursor={cursorId === actor.id}
          isAiming={aim !== null}
          onClick={(adds) => hands.click(actor.id, adds)}
          onOpen={(dialog) => onOpen(dialog, actor.id)}
        />
      ))}
    </li>
  );
}

/** Rows shrink as the fight grows, so that an ordinary one needs no scrolling. */
function rowHeight(rows: number): string {
  if (rows <= 8) return '[--row:51px]';
  if (rows <= 10) return '[--row:46px]';
  return rows <= 12 ? '[--row:39px]' : '[--row:32px]';
}

export function OrderList(props: OrderProps): ReactElement {
  const send = useSend();
  const { order, combatants, markers } = props.fight;
  const sensors = useSensors(useSensor(PointerSensor, { activationConstraint: { distance: 6 } }));
  const ids = order.map(({ id }) => id);

  function onDragEnd({ active, over }: DragEndEvent): void {
    if (!over || over.id === active.id) return;
    const to = ids.indexOf(String(over.id));
    const beforeId = ids[ids.indexOf(String(active.id)) < to ? to + 1 : to] ?? null;
    void send({ type: 'fight.move', id: String(active.id), beforeId });
  }

  return (
    <DndContext sensors={sensors} collisionDetection={closestCenter} onDragEnd={onDragEnd}>
      <SortableContext items={ids} strategy={verticalListSortingStrategy}>
        <ol
          aria-label="Order of turns"
          className={clsx('select-none', rowHeight(combatants.length + markers.length))}
        >
          {order.map((slot) => (
            <SlotRows key={slot.id} slot={slot} {...props} />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
