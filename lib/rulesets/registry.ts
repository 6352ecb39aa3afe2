import type { RuleSet } from '@/lib/engine/rule-set';
import { fifth } from './fifth/rules';
import { oddwater } from './oddwater/rules';
import { whitebox } from './whitebox/rules';

export const RULE_SETS: readonly RuleSet[] = [fifth, oddwater, whitebox];

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((rules) => rules.id === id);
}

/** For a stored campaign, whose rule set was checked when it was made. */
export function ruleSetOf(campaign: { ruleSet: string }): RuleSet {
  const rules = findRuleSet(campaign.ruleSet);
  if (!rules) throw new Error(`This version has no rule set called "${campaign.ruleSet}".`);
  return rules;
}
