import type * as z from 'zod';
import type { DiceSource } from '@/lib/dice';
import type { PrepIndex } from '@/lib/prep/records';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import type { Prize } from '@/lib/prep/records/reward';
import type { Actor, Table } from './actors';
import type { Denizens } from './denizens';
import type { Homecoming, Journey, Spotlight } from './journey';
import type { Coin } from './ledger/coins';
import type { Play } from './play';
import type { Importer } from './printed';
import type { Reskinning } from './reskin/contract';
import type { RollResult } from './rolls';
import type {
  CreatureSummary,
  DeathSaves,
  Economy,
  Entrants,
  FightGauge,
  FightRating,
  Harm,
  HeroSummary,
  Pool,
  Recipient,
  RewardCause,
  RewardSums,
  RuleTypes,
  Stakes,
  Stats,
  Treasure,
} from './rule-types';
import type { Fight, Marker, Slot } from './state/fight';
import type { Hero, Holding } from './state/party';
import type { RollRequest } from './state/prompt';
import type { TableState } from './state/table-state';
import type { Condition, Vitals } from './state/vitals';

export type * from './rule-types';

/** A command in progress, as a rule set sees it. */
export interface RulesPlay<T extends RuleTypes> extends Play {
  ruleSettings: T['settings'];
  statsOf(actor: Actor): Stats<T>;
  /** Has a roll made, by the app or by a person, and hands the result to `resume` with the task. */
  ask(request: RollRequest, task: T['task']): void;
}

interface Vocabulary {
  id: string;
  name: string;
  /** Offered in the tracker. A condition of any other name works too. */
  conditions: readonly { name: string; harmful: boolean; hasLevels?: boolean }[];
  damageTypes: readonly string[];
  /** What a check can be attempted with, and saved against with. */
  skills: readonly string[];
  saves: readonly string[];
  /** The skill that a hero's passive score is of. Left out, checks have no passive threshold. */
  passiveSkill?: string;
  /** Checks are written as chances in 6, with no DCs, damage types, hurrying or swaying. */
  rollsChances?: boolean;
  hasTempHp?: boolean;
  /** Largest first. The smallest is worth 1. */
  coins: readonly Coin[];
  economy: Economy;
  /** Items that do something under these rules, offered by name wherever an item is typed. */
  items: readonly string[];
  /** Turns that belong to nobody, which the GM can add to a fight. */
  markers: readonly Omit<Marker, 'id'>[];
  /** Its words for the ideas that traps are written in, where `trap-terms.ts` would not guess them. */
  trapWords?: Readonly<Record<string, string>>;
  /** What a living hero at 0 HP is called. */
  atZero: string;
  /** How long a round is. If it is given, rounds that are being counted run out as time passes. */
  roundSeconds?: number;
}

/** Questions with no effect on the table. The browser asks them too. */
interface Readings<T extends RuleTypes> {
  describeHero(sheet: T['hero']): HeroSummary;
  /** What the app adds to a hero's roll for a check. Undefined where their sheet does not say. */
  checkBonusOf?(sheet: T['hero'], using: string, step: 'attempt' | 'save'): number | undefined;
  describeCreature(block: T['creature']): CreatureSummary;
  /** A stat block from next to nothing, for a foe that the GM makes up on the spot. */
  improvise(sketch: { name: string; hp: number; ac: number; xp: number }): T['creature'];
  /** Null when there is nobody to rate it for, or the rules have no measure. */
  rateFight(heroes: T['hero'][], foes: T['creature'][]): FightRating | null;
  /** The same measure with no stat blocks, so that a whole bestiary can be tried against it. */
  gauge?: {
    highestLevel: number;
    read(levels: number[], foes: CreatureSummary[]): FightGauge;
  };
  /** Its creatures for a dungeon's starter tables. They are fetched only when a GM stocks. */
  loadDenizens?(): Promise<Denizens>;
  /** Left out, a creature is improvised from its name, HP and AC, and no hero is imported. */
  loadImporter?(): Promise<Importer<T['creature'], T['hero']>>;
  awardsXp(settings: T['settings']): boolean;
  /** A new campaign rolls each creature's hit dice, where others take the average. */
  rollsHitPoints?: boolean;
  /** Whether treasure earns XP. If so, `treasureGained` is told of each find. */
  paysForTreasure?(settings: T['settings']): boolean;
  /** The gold pieces that guards worth this much XP keep, where their row lists no dice. */
  guardedGold?(
    xp: number,
    settings: T['settings'],
    dice: DiceSource,
  ): { gold: number; working: string };
  /** Whether someone who took part in a fight shares its XP. Left out, they all do. */
  gainsXp?(hero: Hero): boolean;
  /** The XP that a hero with this sheet must have earned already. */
  startingXp(sheet: T['hero']): number;
  /** How the hero's XP stands against their next level, which is within any `cap`. */
  advancement(sheet: T['hero'], xp: number, cap?: number): { canLevel: boolean; note: string };
  /** How much of a holding is with the party, where some can be left behind. */
  carriedOf?(table: Table, held: Holding): number;
  /** What a hero spends on actions, such as mana. The players' screen shows it. */
  poolOf?(hero: Hero): Pool;
  /** How many heroes can be active at once. */
  activeLimit?(settings: T['settings']): number;
  /** A creature from the library, with the campaign's own figures in place of ours. */
  tailor?(block: T['creature'], settings: T['settings']): T['creature'];
  /** A stat block as it stands in a fight. It may be handed one that it has fielded before. */
  field?(block: T['creature'], tuning: T['tuning']): T['creature'];
  stakesOf?(tuning: T['tuning']): Stakes;
  /** The AC that an attack must reach just now, where passing effects change it. */
  armourOf?(table: Table, actor: Actor): { ac: number; working: string };
  /** Maximum HP just now, where something lowers them. */
  maxHpOf?(vitals: Vitals, maxHp: number): number;
  /** Whether a row with nobody in it, such as a lair's, is passed over just now. */
  isIdle?(table: Table, slot: Slot): boolean;
  /** Whether a slot is passed over this round, as a surprised side is. It must not be for ever. */
  sitsOut?(table: Table, slot: Slot): boolean;
  /** Whether one of a side has nothing more to do this round, so that the next of them is up. */
  hasActed?(table: Table, actor: Actor): boolean;
  /** How a hero at 0 HP stands. The players' screen shows it. */
  deathSavesOf?(actor: Actor): DeathSaves | undefined;
  /** Whether a defeated creature still has a chance to get up as the turns pass. */
  isYetToRise?(actor: Actor): boolean;
  /** Whether the party is out on a journey. */
  isAway?(table: Table): boolean;
}

/** Questions that are asked only where commands are run. */
interface HostReadings<T extends RuleTypes> {
  /** The history that one of its own commands needs to see. */
  topicOf?(command: T['command']): string | undefined;
  /** Where the party is, in a few words, where the rules keep track of that. */
  whereabouts?(table: Table, prep: PrepIndex): string;
  /** That journey, for the players' screen, with what the GM shows of where the party is. */
  journeyOf?(table: Table, prep: PrepIndex, spotlight?: Spotlight): Journey | null;
  /** The adventure that the party has just come home from, if it is complete, or their defeat. */
  homecomingOf?(table: Table, prep: PrepIndex): Homecoming | null;
  /** A fight in one of its books, as a GM would have planned it, for a rehearsal. */
  fightInBook?(prep: PrepIndex, address: string): PlannedFight | undefined;
  /** The name of whatever keeps someone from regaining HP. */
  stopsHealing?(actor: Actor): string | undefined;
  /** The name of whatever makes someone fail a check's save with no roll. */
  failsSave?(roller: Actor, using: string): string | undefined;
  /** What someone's roll for a check must reach, where that is not simply the written DC. */
  checkTarget?(roller: Actor, step: 'attempt' | 'save', dc: number): number;
}

/** What the rules do in play. `P` is the command in progress. */
interface Rulings<T extends RuleTypes, P> extends HostReadings<T> {
  /** Settles what a fight is played by. Nothing is rolled for it until it `begins`. */
  tune?(play: P, terms: T['terms'], begins: boolean): T['tuning'];
  /** Gives newcomers their initiative, and whatever else entering a fight brings. */
  enter(play: P, entrants: Entrants[]): void;
  /** The order of turns. A slot keeps its id for as long as it is the same turn. */
  slots(play: P, actors: Actor[], markers: Marker[]): Slot[];
  /** A paused fight is back on the table. Its heroes may have been through anything meanwhile. */
  fightResumes?(play: P): void;
  /** These are about to leave the fight, or it is about to end. Nothing is recorded yet. */
  beforeLeaving?(play: P, actors: Actor[]): void;
  /** A fight that had begun has ended. It is still on the table, and `recalled` holds its claims. */
  fightEnds?(play: P, fight: Fight): void;
  /** Foes of a fight, by id, have been paid for, which may be what wins it. */
  spoilsPaid?(play: P, fightId: string, foeIds: string[], isWon: boolean): void;
  roundStarts?(play: P): void;
  turnStarts?(play: P, slot: Slot): void;
  turnEnds?(play: P, slot: Slot): void;
  /** Applies damage, and decides when someone is defeated by it. */
  harm(play: P, target: Actor, harm: Harm): void;
  /** The GM has put someone at 0 HP, with no damage dealt. */
  downedByHand?(play: P, target: Actor): void;
  isImmune(play: P, target: Actor, condition: string): boolean;
  /** `replaced` is the same condition as they had it before, if they did. */
  conditionGained?(play: P, target: Actor, condition: string, replaced?: Condition): void;
  /** The dice for one roll of a check. */
  checkDice(play: P, roller: Actor, using: string, step: 'attempt' | 'save'): string;
  workReward(play: P, prize: Prize, recipients: Recipient[], cause: RewardCause): RewardSums;
  balancesChanged?(play: P): void;
  /** The clock has run on. Correcting it passes no time, and does not call this. */
  timePasses?(play: P, minutes: number): void;
  /** Treasure is about to be entered in the ledger. Returns steps for its receipt. */
  treasureGained?(play: P, treasure: Treasure): string[];
  /** A receipt is being reversed, or `stands` again as its reversal is. The rules may refuse. */
  receiptReversed?(play: P, source: string, stands: boolean): void;
  /** Follows every command, so that what hangs on something ends with it, however that ended. */
  settle?(play: P, before: TableState): void;
  /** Runs one of the rule set's own commands, and returns the name of its undo step. */
  run(play: P, command: T['command']): string;
  resume(play: P, task: T['task'], result: RollResult): void;
  /** A waiting roll that can no longer change anything is dropped. */
  isMoot?(play: P, task: T['task']): boolean;
  /** The GM has skipped a roll. Whatever else waited behind it can go on. */
  skipped?(play: P, task: T['task']): void;
}

/** The shapes that only a running command meets. */
type PlayedPart = 'command' | 'task';

type Schemas<T extends RuleTypes> = { [Part in keyof RuleTypes]: z.ZodType<T[Part]> };

/** The half of a rule set that the GM's pages load. It can read a table, and never change one. */
export interface ReadingRules<T extends RuleTypes> extends Vocabulary, Readings<T> {
  schemas: Omit<Schemas<T>, PlayedPart>;
  /** Left out, a campaign can have no creatures of its own. */
  reskinning?: Reskinning<T['creature']>;
}

/** All that the author of a rule set writes. */
export interface Rules<T extends RuleTypes> extends ReadingRules<T>, Rulings<T, RulesPlay<T>> {
  schemas: Schemas<T>;
}

/** `ReadingRules` as shared code holds them, with each of the rule set's shapes unknown. */
export interface Rulebook extends Vocabulary, Readings<RuleTypes> {
  reskinning: Reskinning<unknown>;
  schemaOf(part: Exclude<keyof RuleTypes, PlayedPart>): z.ZodType;
  /** Fills in defaults, and refuses what does not fit. */
  check(part: Exclude<keyof RuleTypes, PlayedPart>, value: unknown): unknown;
}

/** `Rules` likewise, as the engine and the registry hold them. */
export interface RuleSet extends Rulebook, Rulings<RuleTypes, Play> {
  schemaOf(part: keyof RuleTypes): z.ZodType;
  check(part: keyof RuleTypes, value: unknown): unknown;
}
