import type { Rules, RulesPlay } from '@/lib/engine/rule-set';
import type { CombatTask } from './combat/tasks';
import type { Terms } from './combat/terms';
import type { WhiteboxCommand } from './commands';
import type { Creature } from './creature';
import type { HeroSheet } from './hero';
import type { WhiteboxSettings } from './settings';
import type { WhiteboxState } from './state';

export interface Whitebox {
  hero: HeroSheet;
  creature: Creature;
  settings: WhiteboxSettings;
  command: WhiteboxCommand;
  task: CombatTask;
  state: WhiteboxState;
  terms: Terms;
}

export type WhiteboxPlay = RulesPlay<Whitebox>;

/** The part of the rules that one folder supplies. */
export type RulesPart<Names extends keyof Rules<Whitebox>> = Pick<Rules<Whitebox>, Names>;
