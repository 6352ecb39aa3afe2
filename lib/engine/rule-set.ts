import type { z } from 'zod';
import type { Prize } from '@/lib/prep/records/reward';
import type { Actor } from './actors';
import type { Coin } from './ledger/coins';
import type { Play } from './play';
import type { RollResult } from './rolls';
import type { Marker, Slot } from './state/fight';
import type { RollRequest } from './state/prompt';

/** The shapes that are a rule set's own. The engine stores them and never looks inside. */
export interface RuleTypes {
  hero: unknown;
  creature: unknown;
  settings: unknown;
  command: unknown;
  task: unknown;
}

export type Stats<T extends RuleTypes> =
  { kind: 'hero'; sheet: T['hero'] } | { kind: 'creature'; block: T['creature'] };

/** A command in progress, as a rule set sees it. */
export interface RulesPlay<T extends RuleTypes> extends Play {
  ruleSettings: T['settings'];
  statsOf(actor: Actor): Stats<T>;
  /** Has a roll made, by the app or by a person, and hands the result to `resume` with the task. */
  ask(request: RollRequest, task: T['task']): void;
}

export interface HeroSummary {
  level: number;
  maxHp: number;
  ac: number;
  /** What they notice without rolling. Null if the rules have no such number. */
  passive: number | null;
  /** What they are, in a few words: "Dwarf cleric". */
  calling: string;
}

export interface CreatureSummary {
  id: string;
  name: string;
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
}

export interface FightRating {
  label: string;
  isDangerous: boolean;
  working: string[];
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
  /** How the amounts came about, for the log. */
  working: string[];
}

export interface Recipient {
  id: string;
  name: string;
  /** As a percent of a hero's. */
  share: number;
}

export interface RewardSums {
  /** One amount for each recipient, in their order. */
  xp: number[];
  coin: number;
  working: string[];
}

interface Vocabulary {
  id: string;
  name: string;
  /** Offered in the tracker. A condition of any other name works too. */
  conditions: readonly { name: string; harmful: boolean }[];
  damageTypes: readonly string[];
  /** What a check can be attempted with, and saved against with. */
  skills: readonly string[];
  saves: readonly string[];
  /** Largest first. The smallest is worth 1. */
  coins: readonly Coin[];
  /** Turns that belong to nobody, which the GM can add to a fight. */
  markers: readonly Omit<Marker, 'id'>[];
  /** What a living hero at 0 HP is called. */
  atZero: string;
}

/** Questions with no effect on the table. The browser asks them too. */
interface Readings<T extends RuleTypes> {
  describeHero(sheet: T['hero']): HeroSummary;
  describeCreature(block: T['creature']): CreatureSummary;
  /** A stat block from next to nothing, for a foe that the GM makes up on the spot. */
  improvise(sketch: { name: string; hp: number; ac: number; xp: number }): T['creature'];
  /** Null when there is nobody to rate it for, or the rules have no measure. */
  rateFight(heroes: T['hero'][], foes: T['creature'][]): FightRating | null;
  awardsXp(settings: T['settings']): boolean;
  workReward(prize: Prize, recipients: Recipient[], settings: T['settings']): RewardSums;
  /** The XP that a hero with this sheet must have earned already. */
  startingXp(sheet: T['hero']): number;
  /** How the hero's XP stands against their next level. */
  advancement(sheet: T['hero'], xp: number): { canLevel: boolean; note: string };
}

/** What the rules do in play. `P` is the command in progress. */
interface Rulings<T extends RuleTypes, P> {
  /** Gives newcomers their initiative, and whatever else entering a fight brings. */
  enter(play: P, entrants: Entrants[]): void;
  /** The order of turns. A slot keeps its id for as long as it is the same turn. */
  slots(play: P, actors: Actor[], markers: Marker[]): Slot[];
  roundStarts?(play: P): void;
  turnStarts?(play: P, slot: Slot): void;
  turnEnds?(play: P, slot: Slot): void;
  /** Applies damage, and decides when someone is defeated by it. */
  harm(play: P, target: Actor, harm: Harm): void;
  /** The GM has put someone at 0 HP, with no damage dealt. */
  downedByHand?(play: P, target: Actor): void;
  isImmune(play: P, target: Actor, condition: string): boolean;
  conditionGained?(play: P, target: Actor, condition: string): void;
  /** The dice for one roll of a check. */
  checkDice(play: P, roller: Actor, using: string, step: 'attempt' | 'save'): string;
  /** Runs one of the rule set's own commands, and returns the name of its undo step. */
  run(play: P, command: T['command']): string;
  resume(play: P, task: T['task'], result: RollResult): void;
}

/** What the author of a rule set writes. */
export interface Rules<T extends RuleTypes>
  extends Vocabulary, Readings<T>, Rulings<T, RulesPlay<T>> {
  schemas: { [Part in keyof RuleTypes]: z.ZodType<T[Part]> };
}

/** What the engine and the registry hold: the same, with each of the rule set's shapes unknown. */
export interface RuleSet extends Vocabulary, Readings<RuleTypes>, Rulings<RuleTypes, Play> {
  /** Each fills in defaults, and refuses what does not fit. */
  checkHero(sheet: unknown): unknown;
  checkSettings(settings: unknown): unknown;
}
