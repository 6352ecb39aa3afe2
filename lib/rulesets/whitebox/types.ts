import type { Rules, RulesPlay } from '@/lib/engine/rule-set';
import type { ActorState } from './combat/actor-state';
import type { CombatTask } from './combat/tasks';
import type { Terms, Tuning } from './combat/terms';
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
  actorState: ActorState;
  terms: Terms;
  tuning: Tuning;
}

export type WhiteboxPlay = RulesPlay<Whitebox>;

/** The part of the rules that one folder supplies. */
export type RulesPart<Names extends keyof Rules<Whitebox>> = Pick<Rules<Whitebox>, Names>;
