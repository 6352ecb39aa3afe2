import type { DiceSource } from '@/lib/dice';
import type { Denizens } from '@/lib/engine/denizens';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import type { Tag } from '@/lib/prep/records/front';

/** What a section's starters are chosen by, and what they must leave for its neighbours. */
export interface Hand {
  tags: readonly Tag[];
  /** The level's other sections, and the lines that their tables hold already. */
  neighbours: readonly { tags: readonly Tag[]; lines: ReadonlySet<string> }[];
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
  /** The rules work out guarded treasure, so no row lists dice for it. */
  leavesGoldToRules?: boolean;
  newId(): string;
}
