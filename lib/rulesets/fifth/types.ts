import * as z from 'zod';
import type { RulesPlay, Stats } from '@/lib/engine/rule-set';
import type { FifthCommand } from './commands';
import type { FifthTask } from './combat/tasks';
import type { Creature } from './creature';
import type { HeroSheet } from './hero';
import type { Memory } from './memory';

export const fifthSettingsSchema = z.object({
  /** Like creatures share one initiative roll. */
  groupInitiative: z.boolean().default(true),
  /** The GM says when heroes level, and no XP is counted. */
  milestones: z.boolean().default(false),
});

export type FifthSettings = z.infer<typeof fifthSettingsSchema>;

export interface Fifth {
  hero: HeroSheet;
  creature: Creature;
  settings: FifthSettings;
  command: FifthCommand;
  task: FifthTask;
  actorState: Memory;
}

export type FifthPlay = RulesPlay<Fifth>;
export type FifthStats = Stats<Fifth>;
