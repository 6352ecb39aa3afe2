import type { ReactElement } from 'react';
import { selectLook } from '@/components/bestiary/creature-filters';
import { Select } from '@/components/ui/field';
import type { FightGauge } from '@/lib/engine/rule-set';
import { ORDERS, type Finder, type Order } from './use-finder';

interface ListOptionsProps {
  finder: Finder;
  gauge: FightGauge | undefined;
}

/** The builder's own ways to narrow the list, beside those that it shares with the bestiary. */
export function ListOptions({ finder, gauge }: ListOptionsProps): ReactElement {
  return (
    <>
      <Select
        aria-label="Order"
        value={finder.order}
        onChange={({ target }) => finder.setOrder(target.value as Order)}
        className={selectLook(false)}
      >
        {Object.entries(ORDERS).map(([order, words]) => (
          <option key={order} value={order}>
            {words}
          </option>
        ))}
      </Select>
      {gauge && (
        <Select
          aria-label="Difficulty once added"
          value={finder.limit ?? ''}
          onChange={({ target }) =>
            finder.setLimit(target.value === '' ? null : Number(target.value))
          }
          className={selectLook(finder.limit !== null)}
        >
          <option value="">Any difficulty</option>
          {gauge.bands.slice(0, -1).map(({ label }, band) => (
            <option key={label} value={band}>
              {label} at most
            </option>
          ))}
        </Select>
      )}
    </>
  );
}
