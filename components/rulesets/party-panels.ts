import type { ComponentType } from 'react';

/** What a rule set draws of heroes. */
export interface PartyPanels {
  /** `sheet` is undefined for a new hero. */
  HeroFields: ComponentType<{ sheet: unknown; onChange: (sheet: unknown) => void }>;
  /** Buttons at the head of the Party page. */
  PartyTools: ComponentType;
}
