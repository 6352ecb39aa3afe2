import { useRef, useState } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { useSend } from '@/lib/client/use-table';
import type { GameEvent } from '@/lib/engine/events';
import { oddwaterCommandSchema, type OddwaterOrder } from '@/lib/rulesets/oddwater/commands';
import { order } from '../../use-oddwater';

interface Attempting {
  /** Gives what happened, or undefined if it was refused. */
  send(command: OddwaterOrder): Promise<GameEvent[] | undefined>;
  problem: string;
  refuse(problem: string): void;
}

/** Sends one command at a time, so that a second Enter makes no second attempt. */
export function useAttempt(): Attempting {
  const sendCommand = useSend();
  const { whenSaved } = usePrepActions();
  const [problem, setProblem] = useState('');
  const isSending = useRef(false);

  async function send(command: OddwaterOrder): Promise<GameEvent[] | undefined> {
    if (isSending.current) return undefined;
    // Checked here, because a slip's NaN would reach the server as null.
    const fault = oddwaterCommandSchema.safeParse(command).error?.issues[0];
    if (fault) return void setProblem(fault.message);

    isSending.current = true;
    // The server reads the challenge from the prep, which may have been edited a moment ago.
    await whenSaved();
    const result = await sendCommand(order(command), { quiet: true });
    isSending.current = false;
    return result.ok ? result.entry.events : void setProblem(result.reason);
  }

  return { send, problem, refuse: setProblem };
}
