import { useEffect, useEffectEvent, useState } from 'react';
import type { ImportPlan } from '@/lib/formats/import/plan';
import { recordsOfKind } from '@/lib/prep/records';
import { usePrepLoader } from '../prep';
import { useCampaign } from '../use-campaign';
import { planInWorker } from './plan-in-worker';

export interface PasteReading {
  plan?: ImportPlan;
  problem?: string;
}

/** What a paste holds, against the campaign's own creatures alone. Empty while it is being read. */
export function usePastedCreatures(text: string): PasteReading {
  const { ruleSet, settings } = useCampaign();
  const loadPrep = usePrepLoader();
  const [reading, setReading] = useState<PasteReading>({});

  const read = useEffectEvent(async (material: string, signal: AbortSignal) => {
    const records = recordsOfKind(await loadPrep('kind=creature'), 'creature');
    return planInWorker(
      { material, ruleSet, settings, records, heroNames: [], library: [] },
      signal,
    );
  });

  useEffect(() => {
    const controller = new AbortController();
    read(text, controller.signal).then(
      (outcome) => 'plan' in outcome && setReading(outcome),
      (error: Error) => !controller.signal.aborted && setReading({ problem: error.message }),
    );
    return () => controller.abort();
  }, [text]);
  return reading;
}
