import type { CreatureSummary } from '@/lib/engine/rule-set';

/** A campaign's bestiary without the stat blocks, which are fetched one by one. */
export interface CreatureList {
  creatures: CreatureSummary[];
  conditions: { name: string; text: string }[];
  attribution: string;
}
