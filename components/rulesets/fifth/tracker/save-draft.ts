import type { FoldDraft } from '@/components/rulesets/tracker-panels';
import { typedNumber } from '@/components/ui/typed-number';
import { ABILITIES, type Ability } from '@/lib/rulesets/fifth/terms';

const HIGHEST_DC = 40;
export const DC_PROBLEM = `Give the save a DC, from 1 to ${HIGHEST_DC}.`;

export function abilityIn({ ability }: FoldDraft): Ability | undefined {
  return ABILITIES.find((each) => each === ability);
}

/** Undefined for a blank, and for anything that is no DC. */
export function dcIn({ dc = '' }: FoldDraft): number | undefined {
  const typed = typedNumber(dc) ?? 0;
  return typed >= 1 && typed <= HIGHEST_DC ? typed : undefined;
}
