'use client';

import { GripVertical } from 'lucide-react';
import { useRef, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { IconButton } from '@/components/ui/button';

export interface PartMoves {
  /** Undefined at the top, or at the bottom. */
  up?: () => void;
  down?: () => void;
  /** Says which part a drag is over, by where that starts in the entry. Null ends the drag. */
  dragOver(start: number | null): void;
  drop(start: number): void;
}

/** The part at the pointer's height, or the nearest. */
function partAt({ currentTarget, clientY }: PointerEvent<HTMLElement>): number {
  const entry = currentTarget.closest('article');
  const parts = [...(entry?.querySelectorAll<HTMLElement>('[data-movable]') ?? [])];
  const part = parts.find((one) => one.getBoundingClientRect().bottom >= clientY) ?? parts.at(-1);
  return Number(part?.dataset.movable);
}

/** Moves a part by a drag, or by the arrow keys. */
export function PartGrip({ name, moves }: { name: string; moves: PartMoves }): ReactElement {
  const isHeld = useRef(false);

  function letGo(): void {
    isHeld.current = false;
    moves.dragOver(null);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Escape') return letGo();
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    // The arrows would also pan the map.
    event.preventDefault();
    const grip = event.currentTarget;
    flushSync(() => (event.key === 'ArrowUp' ? moves.up : moves.down)?.());
    grip.focus();
  }

  return (
    <IconButton
      icon={GripVertical}
      label={`Move ${name}`}
      title="Drag to move it, or press the up and down arrows"
      onKeyDown={onKeyDown}
      onPointerDown={({ currentTarget, pointerId, button }) => {
        isHeld.current = button === 0;
        currentTarget.setPointerCapture(pointerId);
      }}
      onPointerMove={(event) => isHeld.current && moves.dragOver(partAt(event))}
      onPointerUp={(event) => isHeld.current && moves.drop(partAt(event))}
      onLostPointerCapture={letGo}
      className="size-6! cursor-grab! touch-none opacity-0 group-hover/part:opacity-100 focus-visible:opacity-100 active:opacity-100 pointer-coarse:opacity-60"
    />
  );
}
