import { Refusal } from '@/lib/engine/refusal';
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

/** Has the rule set check the parts whose shape only it knows, and fill in their defaults. */
export function fitRules(contents: CampaignContents): CampaignContents {
  const { ruleSet, settings, state, frozen } = contents;
  const rules = findRuleSet(ruleSet);
  if (!rules) {
    throw new FolderError(MANIFEST, `This Tablewright has no rule set called "${ruleSet}".`);
  }

  fitted(MANIFEST, '"settings.rules"', () => rules.checkSettings(settings.rules));
  for (const { name, block } of state.fights.flatMap(everyCreatureOf)) {
    fitted(FROZEN, `The stat block of ${name}`, () => rules.describeCreature(frozen[block]));
  }
  const heroes = state.party.heroes.map((hero) => ({
    ...hero,
    sheet: fitted(STATE, `The sheet of ${hero.name}`, () => rules.checkHero(hero.sheet)),
  }));
  return { ...contents, state: { ...state, party: { ...state.party, heroes } } };
}
