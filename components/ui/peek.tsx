'use client';

import { HoverCard } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface PeekProps {
  /** What the card holds. It is rendered only while the card is open. */
  card: ReactNode;
  /** One focusable element. */
  children: ReactElement;
}

/** A card that opens on hover or focus. Looking never changes the game. */
export function Peek({ card, children }: PeekProps): ReactElement {
  return (
    <HoverCard.Root openDelay={300} closeDelay={120}>
      <HoverCard.Trigger asChild>{children}</HoverCard.Trigger>
      <HoverCard.Portal>
        <HoverCard.Content
          align="start"
          sideOffset={6}
          collisionPadding={12}
          className="floating max-h-(--radix-hover-card-content-available-height) w-max max-w-[420px] overflow-y-auto p-4 text-sm"
        >
          {card}
        </HoverCard.Content>
      </HoverCard.Portal>
    </HoverCard.Root>
  );
}
