import type { Reading } from '@/components/ledger/prize-draft';
import { signed } from '@/lib/dice';
import { formatNumber, listOf } from '@/lib/engine/words';
import { termsSchema, type Terms } from '@/lib/rulesets/oddwater/tuning';

/** Terms that do not fit are shown as the usual ones, so that the editor can put them right. */
export function storedTerms(terms: unknown): Terms {
  return termsSchema.safeParse(terms).data ?? termsSchema.parse({});
}

/** Gives back what was typed, with no defaults filled in, if it is sound. */
export function readTerms(typed: Record<string, unknown>): Reading<Record<string, unknown>> {
  const fault = termsSchema.safeParse(typed).error?.issues[0];
  return fault ? { problem: fault.message } : { value: typed };
}

export function describeProtection({ party, foes }: Terms['protection']): string[] {
  return [
    ...(party > 0 ? [`+${party} AC for the Company`] : []),
    ...(foes > 0 ? [`+${foes} AC for the foes`] : []),
  ];
}

/** Whatever sets a fight apart, besides its tier. */
export function describeTerms({ protection, adjustments, bounty }: Terms): string[] {
  const prize = [
    ...(bounty.gold > 0 ? [`${formatNumber(bounty.gold)} gold`] : []),
    ...(bounty.xp > 0 ? [`${formatNumber(bounty.xp)} XP`] : []),
    ...bounty.items.map(({ name, count }) => (count > 1 ? `${count} × ${name}` : name)),
  ];
  return [
    ...describeProtection(protection),
    ...(adjustments.gold !== 0 ? [`Gold ${signed(adjustments.gold)}%`] : []),
    ...(adjustments.xp !== 0 ? [`XP ${signed(adjustments.xp)}%`] : []),
    ...(prize.length > 0 ? [`Bounty: ${listOf(prize)}`] : []),
  ];
}
