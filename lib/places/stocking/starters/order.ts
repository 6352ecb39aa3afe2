import type { DiceSource } from '@/lib/dice';
import type { Denizens } from '@/lib/engine/denizens';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import type { Tag } from '@/lib/prep/records/front';

/** What a section's starters are chosen by, and what they must leave for its neighbours. */
export interface Hand {
  tags: readonly Tag[];
  /** Lines that the level's other sections hold already. */
  taken: ReadonlySet<string>;
  /** The tags of each section that has yet to be dealt its own. */
  waiting: readonly (readonly Tag[])[];
  dice: DiceSource;
}

export interface StarterOrder extends Hand {
  /** Each table is named after it: "The crypt: monsters". */
  name: string;
  depth: number;
  denizens: Denizens;
  /** All that the campaign can field. */
  creatures: readonly CreatureSummary[];
  /** Special monsters, which stay off the tables. */
  barredIds: ReadonlySet<string>;
  newId(): string;
}
