import { signed } from '@/lib/dice';
import { counted, formatNumber } from '@/lib/engine/words';
import type { Prize } from '@/lib/prep/records/reward';
import type { Approach, Challenge, Outcome } from '@/lib/rulesets/oddwater/challenges/challenge';
import { describeRequirement, describeTest } from '@/lib/rulesets/oddwater/challenges/requirements';
import type { Standing } from '@/lib/rulesets/oddwater/challenges/standing';
import { REPUTATION } from '@/lib/rulesets/oddwater/company';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';

export type Form = Challenge['form'];

export const FORM_NAMES: Record<Form, string> = {
  check: 'Challenge',
  puzzle: 'Puzzle',
  hazard: 'Hazard',
  chest: 'Chest',
};

/** A chest always opens, so it has no failure. */
export const OUTCOME_NAMES: Record<Form, { success: string; failure: string | null }> = {
  check: { success: 'On a success', failure: 'On a failure' },
  puzzle: { success: 'When it is solved', failure: 'On a wrong answer' },
  hazard: { success: 'If it is avoided', failure: 'If it strikes' },
  chest: { success: 'On opening', failure: null },
};

const WON: Record<Form, string> = {
  check: 'Won',
  puzzle: 'Solved',
  hazard: 'Avoided',
  chest: 'Opened',
};

function joined(parts: readonly (string | false | null)[]): string {
  return parts.filter(Boolean).join(', ');
}

function itemWords(items: Prize['items']): string[] {
  return items.map((item) => describeTest({ kind: 'item', ...item }));
}

/** "10 gold, 8 XP each, 2 × Torch", or nothing at all. */
export function prizeWords(prize: Partial<Challenge['prize']>): string {
  const { gold = 0, xp = 0, items = [], reputation = 0, attackBuff = 0, unlocks = '' } = prize;
  return joined([
    gold > 0 && `${formatNumber(gold)} gold`,
    xp > 0 && `${formatNumber(xp)} XP each`,
    ...itemWords(items),
    reputation > 0 && `${formatNumber(reputation)} ${REPUTATION}`,
    attackBuff > 0 && `+${attackBuff} Attack`,
    unlocks && `unlocks ${unlocks}`,
  ]);
}

/** "1d4 injury, Poison, lose 5 gold", or nothing at all. */
export function costWords({ injury, isLethal, harms, status, loss }: Outcome): string {
  const harm = joined([injury && `${injury} ${isLethal ? 'lethal ' : ''}injury`, status]);
  const lost = prizeWords(loss);
  return joined([
    harm && (harms === 'everyone' ? `${harm} to everyone` : harm),
    lost && `lose ${lost}`,
  ]);
}

export function requirementWords({ requirements }: Pick<Challenge, 'requirements'>): string {
  return requirements.map(describeRequirement).join('; ');
}

export function modifierWords({ modifiers }: Pick<Challenge, 'modifiers'>): string {
  return joined(
    modifiers.map(({ amount, when }) => `${signed(amount)} with ${describeTest(when)}`),
  );
}

/** What there is to an approach besides its skill and DC. */
export function approachWords(approach: Approach): string {
  const needs = requirementWords(approach);
  return joined([
    approach.base !== 0 && `${signed(approach.base)} base`,
    approach.riskPercent > 0 && `risk +${approach.riskPercent}%`,
    needs && `needs ${needs}`,
  ]);
}

export function scalingWords({ tier, adjustments }: Challenge): string {
  return joined([
    tier && TIERS[tier].name,
    adjustments.gold !== 0 && `gold ${signed(adjustments.gold)}%`,
    adjustments.xp !== 0 && `XP ${signed(adjustments.xp)}%`,
  ]);
}

export function standingWords(form: Form, { attempts, isWon, isResolved }: Standing): string {
  if (isWon) return isResolved ? WON[form] : `${WON[form]}, still open`;
  if (isResolved) return form === 'hazard' ? 'Struck' : 'Failed';
  return attempts === 0 ? 'Still open' : `Open after ${counted(attempts, 'try', 'tries')}`;
}
