import { createContext, use } from 'react';
import type { Panels } from './panels';

/** Panels use shared components that use panels, so they come by context and not by import. */
export const PanelsContext = createContext<Panels | undefined>(undefined);

export function usePanels(): Panels {
  const panels = use(PanelsContext);
  if (!panels) throw new Error("This campaign's rule set has no panels.");
  return panels;
}
