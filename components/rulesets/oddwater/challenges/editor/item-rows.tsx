'use client';

import type { ReactElement } from 'react';
import { Stepper } from '@/components/ui/number-input';
import type { Prize } from '@/lib/prep/records/reward';
import { itemNames } from '@/lib/rulesets/oddwater/house';
import { useHouse } from '../../use-oddwater';
import type { PartProps } from './draft';
import { Rows, Suggesting } from './parts';

export function ItemRows(props: PartProps<Prize['items']> & { addLabel: string }): ReactElement {
  const names = itemNames(useHouse());
  return (
    <Rows {...props} noun="Item" blank={() => ({ name: '', count: 1 })} most={100}>
      {({ value: item, onChange }) => (
        <>
          <Suggesting
            aria-label="Item"
            placeholder="A supply, gear, a keepsake or anything else"
            names={names}
            value={item.name}
            onChange={(name) => onChange({ ...item, name })}
            className="grow"
          />
          <Stepper
            label="How many"
            min={1}
            max={1_000_000}
            value={item.count}
            onChange={(count) => onChange({ ...item, count })}
          />
        </>
      )}
    </Rows>
  );
}
