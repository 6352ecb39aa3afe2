import type { ReactElement } from 'react';
import { Rollable } from '@/components/table/rollable';
import { signed, withBonus } from '@/lib/dice';

/** A bonus that rolls a d20 with itself. */
export function D20Roll({ bonus, label }: { bonus: number; label: string }): ReactElement {
  return (
    <Rollable notation={withBonus('d20', bonus)} label={label}>
      {signed(bonus)}
    </Rollable>
  );
}
