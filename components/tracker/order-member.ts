import { replaceEqualDeep } from '@tanstack/react-query';
import clsx from 'clsx';
import { useEffect, useRef, type HTMLAttributes, type MouseEvent, type RefObject } from 'react';
import { focus } from '@/components/table/focus';
import type { Member } from './order-lines';
import type { TrackerHands } from './tracker-hands';

/** Someone in the order, with how the GM is pointing at them. */
export interface PointedMember extends Member {
  isSelected: boolean;
  hasCursor: boolean;
}

export type RowDialog = 'damage' | 'set';

/** The same for the whole order, and from one key to the next. */
export interface OrderControls {
  hands: TrackerHands;
  open: (dialog: RowDialog, actorId: string) => void;
}

/** Each command brings a new copy of the whole fight, so `memo` must compare by value. */
export function isUnchanged<Props>(before: Props, after: Props): boolean {
  return replaceEqualDeep(before, after) === before;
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

type MemberBox = HTMLAttributes<HTMLDivElement> & {
  ref: RefObject<HTMLDivElement | null>;
  'data-cursor': true | undefined;
};

/** Makes a row or a tile selectable, and brings it into view with the turn or the cursor. */
export function useMemberBox(
  { actor, isUp, hasCursor }: PointedMember,
  { hands }: OrderControls,
): MemberBox {
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isUp || hasCursor) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [isUp, hasCursor]);

  return {
    ref,
    'data-cursor': hasCursor || undefined,
    onClick: (event) => hands.click(actor.id, event.shiftKey || event.ctrlKey || event.metaKey),
    onMouseDown: keepFocus,
  };
}

/** While an action is being aimed, a click anywhere on a row or a tile picks its target. */
export function opens(
  { open }: OrderControls,
  dialog: RowDialog,
  actorId: string,
): (event: MouseEvent) => void {
  return (event) => {
    if (focus.get().aim) return;
    event.stopPropagation();
    open(dialog, actorId);
  };
}
