import { costsOf, passiveWords, rollName, stepsOf } from '@/components/prep/checks/check-words';
import { checkOfTrap } from '@/lib/places/trap-check';
import type { Trap } from '@/lib/prep/records/trap';

/** "passive 13 · Agility DC 12, then Dex save DC 12 · 2d6 fire (or half), prone". */
export function trapNumbers(trap: Trap): string {
  const check = checkOfTrap(trap);
  const { damage, condition } = costsOf(check);
  const half = damage && check.halfOnSuccess ? ' (or half)' : '';
  const parts = [
    check.passive !== null && `passive ${passiveWords(check)}`,
    stepsOf(check)
      .map((step) => rollName(check, step))
      .join(', then '),
    [damage + half, condition.toLowerCase()].filter(Boolean).join(', '),
  ];
  return parts.filter(Boolean).join(' · ');
}
