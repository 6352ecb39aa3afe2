import { Refusal } from '@/lib/engine/refusal';
import type { RuleSet } from '@/lib/engine/rule-set';
import { everyCreatureOf } from '@/lib/engine/state/fight';
import { findRuleSet } from '@/lib/rulesets/registry';
import type { CampaignContents } from '../campaign-contents';
import { FolderError } from './folder-error';
import { MANIFEST } from './manifest';
import { FROZEN, STATE } from './table';

function fitted(file: string, what: string, check: () => unknown): unknown {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new FolderError(file, `${what} does not fit the rules. ${error.message}`);
  }
}

export function rulesNamed(ruleSet: string): RuleSet {
  const rules = findRuleSet(ruleSet);
  if (rules) return rules;
  throw new FolderError(MANIFEST, `This Tablewright has no rule set called "${ruleSet}".`);
}

/** Has the rule set check the parts whose shape only it knows, and fill in their defaults. */
export function fitRules(contents: CampaignContents): CampaignContents {
  const { ruleSet, settings, state, frozen } = contents;
  const rules = rulesNamed(ruleSet);

  fitted(MANIFEST, '"settings.rules"', () => rules.check('settings', settings.rules));
  for (const { name, block } of state.fights.flatMap(everyCreatureOf)) {
    fitted(FROZEN, `The stat block of ${name}`, () => rules.describeCreature(frozen[block]));
  }
  for (const { name, tuning } of state.fights) {
    if (tuning)
      fitted(FROZEN, `The tuning of ${name}`, () => rules.check('tuning', frozen[tuning]));
  }
  fitted(STATE, '"rules"', () => rules.check('state', state.rules));
  for (const { name, vitals } of [
    ...state.party.heroes,
    ...state.fights.flatMap(everyCreatureOf),
  ]) {
    fitted(STATE, `What is noted of ${name}`, () => rules.check('actorState', vitals.rules ?? {}));
  }
  const heroes = state.party.heroes.map((hero) => ({
    ...hero,
    sheet: fitted(STATE, `The sheet of ${hero.name}`, () => rules.check('hero', hero.sheet)),
  }));
  return { ...contents, state: { ...state, party: { ...state.party, heroes } } };
}
