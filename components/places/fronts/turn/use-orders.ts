import { Store, useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import type { Order } from '@/lib/places/fronts/orders';
import { nextTurnNumber } from '@/lib/places/fronts/turns';
import { useDesk } from '../../desk';

/** Kept by turn, so that they outlast a look at the map, and come back when a turn is undone. */
const drafts = new Store(new Map<string, Order[]>());

/** The orders for the site's next turn, which nothing outside this tab knows until it is taken. */
export function useOrders(): [Order[], (orders: Order[]) => void] {
  const { site, state } = useDesk();
  const key = [useCampaign().home, site.record.id, nextTurnNumber(state)].join('/');
  const orders = useStore(drafts).get(key) ?? [];
  return [
    orders.filter(({ sectionId }) => site.sections.some(({ id }) => id === sectionId)),
    (next) => drafts.set(new Map(drafts.get()).set(key, next)),
  ];
}
