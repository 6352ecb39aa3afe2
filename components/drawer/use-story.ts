import { useParams } from 'next/navigation';
import { usePrepActions, useRecord } from '@/lib/client/prep';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import type { Command } from '@/lib/engine/commands';
import type { TableState } from '@/lib/engine/state/table-state';
import type { GameSession } from '@/lib/prep/records/session';

type StoryCommand = Extract<Command, { type: `fact.${string}` | `thread.${string}` }>;

export function useProgress(): TableState['progress'] {
  return useTablePart(({ table }) => table.state.progress);
}

/** The night in the address, or else tonight. The drawer stands outside the page's own context. */
export function useNightInView(): GameSession | undefined {
  const addressed = useRecord('session', useParams<{ sessionId?: string }>().sessionId);
  const tonight = useTonight();
  return addressed ?? tonight ?? undefined;
}

/** Sends a command about a record that may only just have been typed, filed under tonight. */
export function useStorySend(): (command: StoryCommand) => Promise<void> {
  const { whenSaved } = usePrepActions();
  const send = useSend();
  const filing = { sessionId: useTonight()?.id };
  return async (command) => {
    await whenSaved();
    await send({ ...command, ...filing });
  };
}
