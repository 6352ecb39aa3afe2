'use client';

import type { ReactElement } from 'react';
import { Problem } from '@/components/ui/field';
import { formatNumber } from '@/lib/engine/words';
import { firstOrders } from '@/lib/places/fronts/likely-orders';
import { orderProblem } from '@/lib/places/fronts/order-problem';
import { STEPS, type Order, type OrderType } from '@/lib/places/fronts/orders';
import type { Holding, Realm } from '@/lib/places/fronts/realm';
import { OrderFields } from './order-fields';
import { Pick } from './pick';

export const ORDER_NAMES: Record<OrderType, string> = {
  treasure: 'Move Treasure',
  raise: 'Raise',
  repair: 'Repair',
  move: 'Move',
  attack: 'Attack',
};

const NEEDS: Record<OrderType, string> = {
  treasure: 'needs free Treasure',
  raise: 'needs free Treasure, and room',
  repair: 'needs a hurt asset, and free Treasure',
  move: 'needs a fit asset',
  attack: 'needs a fit asset',
};

interface OrderRowProps {
  realm: Realm;
  section: Holding;
  /** Undefined waits. */
  order: Order | undefined;
  onChange(order: Order | undefined): void;
}

export function OrderRow({ realm, section, order, onChange }: OrderRowProps): ReactElement {
  const possible = firstOrders(realm, section);
  const choices = STEPS.map((type) => {
    const isDisabled = !possible.has(type) && order?.type !== type;
    const name = ORDER_NAMES[type];
    return { value: type, label: isDisabled ? `${name} (${NEEDS[type]})` : name, isDisabled };
  });
  return (
    <div role="group" aria-label={`Order for ${section.name}`} className="grid grid-cols-1 gap-1">
      <div className="flex items-center gap-2">
        <b title={section.name} className="min-w-0 truncate">
          {section.name}
        </b>
        <span className="text-faint grow text-xs whitespace-nowrap tabular-nums">
          {formatNumber(section.free)} free{section.isCleared && ' · cleared'}
        </span>
        <Pick
          label="Order"
          value={order?.type ?? 'wait'}
          choices={[{ value: 'wait', label: 'Wait' }, ...choices]}
          className="w-32 shrink-0"
          onPick={(type) => onChange([...possible.values()].find((each) => each.type === type))}
        />
      </div>
      {order && (
        <div className="text-soft flex items-center gap-1.5 pb-1 text-[13px] whitespace-nowrap">
          <OrderFields realm={realm} section={section} order={order} onChange={onChange} />
        </div>
      )}
      <Problem>{order && orderProblem(realm, order)}</Problem>
    </div>
  );
}
