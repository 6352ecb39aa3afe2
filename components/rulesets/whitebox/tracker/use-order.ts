import type { MouseEvent } from 'react';
import { focus, NO_FOCUS } from '@/components/table/focus';
import { notify } from '@/lib/client/notices';
import { useSend } from '@/lib/client/use-table';
import type { Table } from '@/lib/engine/actors';
import { combatCommandSchema } from '@/lib/rulesets/whitebox/combat/commands';
import type { WhiteboxOrder } from '@/lib/rulesets/whitebox/commands';
import { order } from '../use-whitebox';

type Give = (make: (table: Table) => WhiteboxOrder | null) => Promise<boolean>;

/**
 * Sends a command that is made up in its turn, after the keys before it, and says whether it was
 * done. The keys then go back to the tracker, from whatever field or button had them.
 */
export function useOrder(): Give {
  const send = useSend();
  return async (make) => {
    const hadKeys = document.activeElement;
    const { ok } = await send((table) => {
      const command = make(table);
      const problem = command && combatCommandSchema.safeParse(command).error?.issues[0]?.message;
      if (problem) notify(problem);
      return command && !problem ? order(command) : null;
    });
    if (ok && hadKeys instanceof HTMLElement && hadKeys.matches('input, select')) hadKeys.blur();
    return ok;
  };
}

export function clearSelection(): void {
  focus.set(NO_FOCUS);
}

/** A button that took the focus would take the Enter that is meant for the next attack. */
export const KEEPS_FOCUS = { onMouseDown: (event: MouseEvent): void => event.preventDefault() };
