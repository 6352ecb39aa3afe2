// A trap's check while it is being typed.
import { damageParts, damageText, type DamageParts } from '@/components/prep/checks/check-words';
import { NO_ROLL, rollOrNull, type RollDraft } from '@/components/prep/checks/roll-fields';
import type { Trap } from '@/lib/prep/records/trap';

export interface CheckDraft extends Omit<Trap['check'], 'attempt' | 'save' | 'damage'> {
  attempt: RollDraft;
  save: RollDraft;
  damage: DamageParts;
}

export function draftOfCheck(check: Trap['check'], damageTypes: readonly string[]): CheckDraft {
  return {
    ...check,
    attempt: check.attempt ?? NO_ROLL,
    save: check.save ?? NO_ROLL,
    damage: damageParts(check.damage, damageTypes),
  };
}

/** For the schema to judge. */
export function typedCheck(draft: CheckDraft, damageTypes: readonly string[]): object {
  return {
    ...draft,
    attempt: rollOrNull(draft.attempt),
    save: rollOrNull(draft.save),
    damage: damageText(draft.damage, damageTypes),
  };
}
