import type { RulesPlay } from '@/lib/engine/rule-set';
import type { ActorState } from './actor-state';
import type { BookBody } from './atlas/book';
import type { Challenge } from './challenges/challenge';
import type { OddwaterTask } from './combat/tasks';
import type { OddwaterCommand } from './commands';
import type { Company } from './company';
import type { Creature } from './creature';
import type { Run } from './expedition/run';
import type { HeroSheet } from './hero';
import type { OddwaterSettings } from './settings';
import type { Terms, Tuning } from './tuning';

export interface Oddwater {
  hero: HeroSheet;
  creature: Creature;
  settings: OddwaterSettings;
  command: OddwaterCommand;
  task: OddwaterTask;
  state: Company;
  actorState: ActorState;
  terms: Terms;
  tuning: Tuning;
  record: Challenge;
  book: BookBody;
  run: Run;
}

export type OddwaterPlay = RulesPlay<Oddwater>;
