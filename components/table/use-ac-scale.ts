import { usePanels } from '@/components/rulesets/use-panels';
import { useCampaign } from '@/lib/client/use-campaign';

export interface AcScale {
  /** For a field: "AC", or "Descending AC". */
  label: string;
  /** From the engine's AC to the one that is typed, and back. */
  convert(ac: number): number;
}

export function useAcScale(): AcScale {
  const { settings } = useCampaign();
  const scale = usePanels().armour?.scale(settings.rules);
  if (!scale) return { label: 'AC', convert: (ac) => ac };
  return { label: `${scale.name} AC`, convert: scale.convert };
}
