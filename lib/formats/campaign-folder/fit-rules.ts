import * as z from 'zod';
import type { RuleSet, RuleTypes } from '@/lib/engine/rule-set';
import { everyCreatureOf } from '@/lib/engine/state/fight';
import type { TableState } from '@/lib/engine/state/table-state';
import { rulesProblem } from '@/lib/prep/record-problem';
import type { PrepRecord } from '@/lib/prep/records';
import { findRuleSet } from '@/lib/rulesets/registry';
import type { CampaignContents } from '../campaign-contents';
import { checked } from './checked';
import { FolderError } from './folder-error';
import { FROZEN, MANIFEST } from './paths';

export function rulesNamed(ruleSet: string): RuleSet {
  const rules = findRuleSet(ruleSet);
  if (rules) return rules;
  throw new FolderError(MANIFEST, `This Tablewright has no rule set called "${ruleSet}".`);
}

/** Checks one of the rule set's shapes as strictly as any other field, under the name `place`. */
function fitted(
  rules: RuleSet,
  part: keyof RuleTypes,
  file: string,
  place: string,
  given: unknown,
): unknown {
  return checked(file, z.object({ [place]: rules.schemaOf(part) }), { [place]: given })[place];
}

export function fitRecord(rules: RuleSet, file: string, record: PrepRecord): void {
  if (record.kind === 'rules') fitted(rules, 'record', file, 'body', record.body);
  if (record.kind === 'book') fitted(rules, 'book', file, 'body', record.body);
  if (record.kind === 'fight') fitted(rules, 'terms', file, 'terms', record.terms ?? {});
  if (record.kind !== 'creature') return;
  if (record.block) fitted(rules, 'creature', file, 'block', record.block);
  const problem = rulesProblem(record, rules);
  if (problem) throw new FolderError(file, problem);
}

export function fitSettings(rules: RuleSet, settings: CampaignContents['settings']): void {
  fitted(rules, 'settings', MANIFEST, 'settings.rules', settings.rules);
}

/** Has the rule set check the parts whose shape only it knows, and fill in their defaults. */
export function fitState(
  rules: RuleSet,
  file: string,
  state: TableState,
  frozen: CampaignContents['frozen'],
): TableState {
  const creatures = state.fights.flatMap(everyCreatureOf);

  fitted(rules, 'state', file, 'rules', state.rules);
  for (const run of state.runs) fitted(rules, 'run', file, `the run of ${run.id}`, run);
  for (const { name, block } of creatures) {
    fitted(rules, 'creature', FROZEN, `${name}'s stat block`, frozen[block]);
  }
  for (const { name, tuning } of state.fights) {
    if (tuning) fitted(rules, 'tuning', FROZEN, `${name}'s tuning`, frozen[tuning]);
  }
  for (const { name, vitals } of [...state.party.heroes, ...creatures]) {
    fitted(rules, 'actorState', file, `${name}'s vitals.rules`, vitals.rules ?? {});
  }
  const heroes = state.party.heroes.map((hero) => ({
    ...hero,
    sheet: fitted(rules, 'hero', file, `${hero.name}'s sheet`, hero.sheet),
  }));
  return { ...state, party: { ...state.party, heroes } };
}
