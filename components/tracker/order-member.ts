import clsx from 'clsx';
import type { HTMLAttributes, MouseEvent } from 'react';
import { focus } from '@/components/table/focus';
import type { Member } from './order-lines';
import type { TrackerHands } from './tracker-hands';

/** Someone in the order, with how the GM is pointing at them. */
export interface PointedMember extends Member {
  isSelected: boolean;
  hasCursor: boolean;
}

export type RowDialog = 'damage' | 'set' | 'initiative';

/** The same for the whole order, and from one key to the next. */
export interface OrderControls {
  hands: TrackerHands;
  open: (dialog: RowDialog, actorIds: string[]) => void;
}

export function pointedLook({ isSelected, hasCursor }: PointedMember): string {
  return clsx(
    isSelected ? 'outline-amber outline-dashed' : hasCursor && 'outline-faint outline-dotted',
  );
}

/** Focus stays on the page, so that Enter and the number keys go on working. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

type MemberBox = HTMLAttributes<HTMLDivElement> & { 'data-cursor': true | undefined };

/** Makes a row or a tile selectable. */
export function memberBox(
  { actor, hasCursor }: PointedMember,
  { hands }: OrderControls,
): MemberBox {
  return {
    'data-cursor': hasCursor || undefined,
    onClick: (event) => hands.click(actor.id, event.shiftKey || event.ctrlKey || event.metaKey),
    onMouseDown: keepFocus,
  };
}

/** While an action is being aimed, a click anywhere on a row or a tile picks its target. */
export function opens(
  { open }: OrderControls,
  dialog: RowDialog,
  ...actorIds: string[]
): (event: MouseEvent) => void {
  return (event) => {
    if (focus.get().aim) return;
    event.stopPropagation();
    open(dialog, actorIds);
  };
}
