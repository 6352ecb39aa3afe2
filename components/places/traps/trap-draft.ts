// A trap's check while it is being typed.
import { draftOfChain, typedChain, type ChainDraft } from '@/components/prep/checks/chain-draft';
import { damageParts, damageText, type DamageParts } from '@/components/prep/checks/check-words';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { Trap } from '@/lib/prep/records/trap';

export interface CheckDraft extends Omit<Trap['check'], keyof ChainDraft | 'damage'>, ChainDraft {
  damage: DamageParts;
}

export function draftOfCheck(check: Trap['check'], rules: Rulebook): CheckDraft {
  return {
    ...check,
    ...draftOfChain(check, rules.rollsChances),
    damage: damageParts(check.damage, rules.damageTypes),
  };
}

/** For the schema to judge. */
export function typedCheck(draft: CheckDraft, damageTypes: readonly string[]): object {
  return { ...draft, ...typedChain(draft), damage: damageText(draft.damage, damageTypes) };
}
