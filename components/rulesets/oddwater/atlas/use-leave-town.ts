import { useRouter } from 'next/navigation';
import { useState, useTransition } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend } from '@/lib/client/use-table';
import type { OddwaterOrder } from '@/lib/rulesets/oddwater/commands';
import { EXPEDITION } from '../addresses';
import { order } from '../use-oddwater';

interface Leaving {
  /** Sends the order, and opens the Expedition page if it is carried out. */
  leave(command: OddwaterOrder): void;
  isLeaving: boolean;
  problem: string | null;
}

/** With `onLeft`, a refusal is kept in `problem` for the caller to show. */
export function useLeaveTown(onLeft?: () => void): Leaving {
  const { home } = useCampaign();
  const { whenSaved } = usePrepActions();
  const [router, send] = [useRouter(), useSend()];
  const [isLeaving, startLeaving] = useTransition();
  const [problem, setProblem] = useState<string | null>(null);

  async function leave(command: OddwaterOrder): Promise<void> {
    await whenSaved();
    const result = await send(order(command), { quiet: onLeft !== undefined });
    if (!result.ok) return setProblem(result.reason);
    onLeft?.();
    router.push(home + EXPEDITION);
  }

  return { leave: (command) => startLeaving(() => leave(command)), isLeaving, problem };
}
