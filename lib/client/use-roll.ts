import type { Roll } from '@/lib/dice';
import { Store } from './store';
import { useSend } from './use-table';

export interface LooseRoll {
  /** Of its log entry, by which it can be shown to the players. */
  revision: number;
  label: string;
  roll: Roll;
}

export const latestRoll = new Store<LooseRoll | null>(null);

/** Has the server roll, so that the result is stored before anyone sees it. */
export function useRoll(): (notation: string, label?: string) => void {
  const send = useSend();
  return async (notation, label = '') => {
    const result = await send({ type: 'dice.roll', notation, label });
    const roll = result.ok ? result.entry.events[0]?.roll : undefined;
    if (result.ok && roll) latestRoll.set({ revision: result.entry.revision, label, roll });
  };
}
