import { createContext, use } from 'react';
import { useLateCode } from '@/lib/client/late-code';
import type { Panels } from './panels';
import type { FightPanels } from './tracker-panels';

/** Panels use shared components that use panels, so they come by context and not by import. */
export const PanelsContext = createContext<Panels | undefined>(undefined);

export function usePanels(): Panels {
  const panels = use(PanelsContext);
  if (!panels) throw new Error("This campaign's rule set has no panels.");
  return panels;
}

/** For the parts of a running fight, which is not drawn until these have arrived. */
export function useFightPanels(): FightPanels {
  const panels = useLateCode(usePanels().fightPanels);
  if (!panels) throw new Error('This belongs inside a running fight.');
  return panels;
}
