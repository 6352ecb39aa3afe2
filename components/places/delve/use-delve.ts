import { Store } from '@/lib/client/store';
import { useTablePart } from '@/lib/client/use-table';
import type { Command } from '@/lib/engine/commands';
import type { Delve } from '@/lib/engine/state/delve';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';

export function useDelve(): Delve {
  return useTablePart(({ table }) => table.state.delve);
}

/** The number that the GM has typed from a real d6. It stands in for the next roll alone. */
export const realDie = new Store<number | null>(null);

export function useSendRoll(): (command: (roll: number | undefined) => Command) => Promise<void> {
  const send = useSiteSend();
  return async (command) => {
    const roll = realDie.get() ?? undefined;
    realDie.set(null);
    await send(command(roll));
  };
}

/** Creatures have wandered in, and wait to be fought or let pass. */
export function useHasWanderers(): boolean {
  const { site } = useDesk();
  const { encounter } = useDelve();
  return encounter?.siteId === site.record.id && encounter.meeting !== null;
}
