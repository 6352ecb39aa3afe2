'use client';

import { HoverCard } from 'radix-ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';

interface PeekProps {
  /** What the card holds. It is rendered only while the card is open. */
  card: ReactNode;
  /** A tall card goes beside its trigger, where it has the whole height of the window. */
  side?: 'bottom' | 'left' | 'right';
  /** The card stays away, as while its trigger is being dragged. */
  isOff?: boolean;
  /** One focusable element. */
  children: ReactElement;
}

/** A card that opens on hover or focus. Looking never changes the game. */
export function Peek({ card, side, isOff, children }: PeekProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  // Once the GM plays on by keyboard, a card under the idle pointer only covers what comes next.
  useEffect(() => {
    if (!isOpen) return;
    function closeOnPlay({ key }: KeyboardEvent): void {
      if (key.length === 1 || key === 'Enter') setOpen(false);
    }
    window.addEventListener('keyup', closeOnPlay);
    return () => window.removeEventListener('keyup', closeOnPlay);
  }, [isOpen]);

  return (
    <HoverCard.Root open={isOpen} onOpenChange={setOpen} openDelay={300} closeDelay={120}>
      <HoverCard.Trigger asChild>{children}</HoverCard.Trigger>
      {!isOff && (
        <HoverCard.Portal>
          <HoverCard.Content
            side={side}
            align="start"
            sideOffset={6}
            collisionPadding={12}
            className="floating max-h-(--radix-hover-card-content-available-height) w-max max-w-[min(420px,var(--radix-hover-card-content-available-width))] overflow-y-auto p-4 text-sm"
          >
            {card}
          </HoverCard.Content>
        </HoverCard.Portal>
      )}
    </HoverCard.Root>
  );
}
