import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { formatNumber } from '@/lib/engine/words';

const MORE_AT_ONCE = 200;

interface ShowMoreProps<Item> {
  items: readonly Item[];
  /** How many are drawn to begin with. */
  first: number;
  children: (shown: Item[]) => ReactNode;
}

/** Draws the start of a list that may run to thousands. */
export function ShowMore<Item>({ items, first, children }: ShowMoreProps<Item>): ReactElement {
  const [most, setMost] = useState(first);
  const left = items.length - most;
  return (
    <>
      {children(items.slice(0, most))}
      {left > 0 && (
        <Button
          tone="quiet"
          className="mx-auto my-1 flex!"
          onClick={() => setMost(most + MORE_AT_ONCE)}
        >
          {left > MORE_AT_ONCE
            ? `Show ${MORE_AT_ONCE} more of ${formatNumber(left)}`
            : `Show ${left} more`}
        </Button>
      )}
    </>
  );
}
