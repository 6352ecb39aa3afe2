import { usePrepActions } from '@/lib/client/prep';
import { useSend } from '@/lib/client/use-table';
import type { OddwaterOrder } from '@/lib/rulesets/oddwater/commands';
import { order } from '../use-oddwater';

/** Sends an order, and says whether it was carried out. A refusal shows as a notice. */
export function useOrder(): (command: OddwaterOrder) => Promise<boolean> {
  const send = useSend();
  const { whenSaved } = usePrepActions();
  return async (command) => {
    // The server reads the book from the prep, which may have been edited a moment ago.
    await whenSaved();
    return (await send(order(command))).ok;
  };
}
