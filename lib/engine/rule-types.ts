import type { Prize } from '@/lib/prep/records/reward';
import type { Actor } from './actors';
import type { Holding } from './state/party';

/** What passes between the engine and a rule set. The contract itself is in rule-set.ts. */

/** The shapes that are a rule set's own. The engine stores them and never looks inside. */
export interface RuleTypes {
  hero: unknown;
  creature: unknown;
  settings: unknown;
  command: unknown;
  task: unknown;
  /** Its own table document, `state.rules`. */
  state?: unknown;
  /** What it notes about one hero or creature, `vitals.rules`. */
  actorState?: unknown;
  /** What the GM chooses for a fight, in prep or as it starts. */
  terms?: unknown;
  /** What a fight is played by from start to end. */
  tuning?: unknown;
  /** The body of a prep record of its own. */
  record?: unknown;
  /** The body of a `book` record. */
  book?: unknown;
  /** How far the party is through one book: an entry of `state.runs`. */
  run?: unknown;
}

export type Stats<T extends RuleTypes> =
  { kind: 'hero'; sheet: T['hero'] } | { kind: 'creature'; block: T['creature'] };

export interface HeroSummary {
  level: number;
  maxHp: number;
  ac: number;
  /** What they notice without rolling. Null if the rules have no such number. */
  passive: number | null;
  /** What they are, in a few words: "Dwarf cleric". */
  calling: string;
}

export interface DeathSaves {
  successes: number;
  failures: number;
  isStable: boolean;
}

export interface Pool {
  name: string;
  left: number;
  max: number;
}

export interface CreatureSummary {
  id: string;
  name: string;
  /** Set where the name is one creature's own, and its wording would not say so. */
  isProperName?: boolean;
  type: string;
  size: string;
  /** How dangerous it is, as shown ("CR 1/4") and as sorted. */
  rank: string;
  rankValue: number;
  maxHp: number;
  /** Blank when its HP cannot be rolled. */
  hpDice: string;
  ac: number;
  xp: number;
  /** What overcoming it pays, in the smallest coin. */
  coin?: number;
  /** Only on one of the campaign's own. `baseName` is blank for one made from scratch. */
  own?: { block: unknown; baseName: string };
}

export interface FightRating {
  label: string;
  isDangerous: boolean;
  working: string[];
}

/** A rating with the scale behind it, for a fight that is being built. */
export interface FightGauge extends FightRating {
  /** What the fight measures, in `unit`s: "adjusted XP". */
  score: number;
  unit: string;
  /** From the mildest, which starts at 0. Reaching a band's `from` counts. */
  bands: { label: string; from: number }[];
  /** How much more it can take, a sentence each. */
  room: string[];
}

/** Like combatants who join a fight together. */
export interface Entrants {
  actors: Actor[];
  /** The initiative that the GM typed for them, if any. */
  typed: number | null;
  surprised: boolean;
}

export interface Harm {
  parts: { amount: number; type: string | null; halved: boolean }[];
  magical: boolean;
  critical?: boolean;
  /** How the amounts came about, for the log. */
  working: string[];
}

export interface Recipient {
  id: string;
  name: string;
  /** As a percent of a hero's. */
  share: number;
}

/** What a finished fight's record keeps of its tuning, since it may be paid long afterwards. */
export interface Stakes {
  /** Handed back to `workReward`. */
  scaling: unknown;
  /** What winning pays, on top of the foes. */
  bounty: Prize | null;
}

export type RewardCause =
  /** Bookkeeping, such as an opening balance, was not earned, and so attracts no bonus. */
  | { kind: 'typed'; isBookkeeping?: boolean }
  | { kind: 'prep' }
  | { kind: 'fight'; scaling: unknown };

/** A hoard, or a reward's coin, as the party comes by it. */
export interface Treasure {
  /** That of its receipt. */
  source: string;
  name: string;
  /** In the smallest coin, gems and gear included. */
  worth: number;
  /** The coin and goods that it is made of, and who was given them. */
  held: Holding[];
  /** How many coins its coin was found as, where that is known. */
  coinCount?: number;
}

export interface RewardSums {
  /** One amount for each recipient, in their order. */
  xp: number[];
  coin: number;
  /** Left out, the prize's items are granted as they stand. */
  items?: Prize['items'];
  working: string[];
}

export interface Economy {
  /** What the holder of the purse is called: "The party". */
  purseName: string;
  /** False when coin and items can only belong to the purse. */
  heroesHoldGoods: boolean;
  /** False when each hero always gets the whole XP. */
  splitsXp: boolean;
}
