import type { ComponentType } from 'react';
import type { Reading } from '@/components/ledger/prize-draft';
import type { Aim } from '@/components/table/aim';
import type { LateCode } from '@/lib/client/late-code';
import type { Duration } from '@/lib/engine/actor/conditions';
import type { Actor, Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import type { FightRecord } from '@/lib/engine/history';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import type { Fight } from '@/lib/engine/state/fight';

/** What a rule set's own controls may do to the tracker. Each waits for the keys before it. */
export interface Hands {
  aim(aim: Aim | null): void;
  adjust(change: (aim: Aim, table: Table) => Aim): void;
  fire(): void;
  pickSide(): void;
  whoActs(table: Table): Actor | undefined;
  giveLead(choose: (table: Table, now: string | null) => string | null): void;
}

export interface ActorPanelProps {
  actor: Actor;
  /** The number keys work this actor's actions. */
  isUp: boolean;
  /** Set while one of this actor's actions waits for its targets. */
  aim: Aim | null;
  targets: Actor[];
  onAim: (aim: Aim | null) => void;
  onFire: () => void;
  hands: Hands;
}

/** What the GM chooses for a fight, in the rule set's own shape. */
export type FightTerms = Record<string, unknown>;

export interface TermsFieldsProps {
  /** The planned fight's. */
  terms: FightTerms;
  onChange: (typed: Reading<FightTerms>) => void;
}

/** What decides the numbers of a creature that is being looked at. */
export interface FightView {
  table: Table;
  /** The campaign's settings for its rule set. */
  settings: unknown;
  /** Set within a planned fight's card or editor. */
  plannedTerms: FightTerms | undefined;
}

/** The game's own words and examples, for the shared pages. */
export interface TrackerWords {
  /** What a creature's rank is called: "Challenge". */
  rank: string;
  /** The button that begins a fight set up by hand. */
  begin: string;
  /** What a search of the bestiary would find. */
  examples: { foe: string; foes: string; namePart: string; type: string };
  condition: string;
  conditionNote: string;
  /** What the `v` key does to an action being aimed. */
  aimKey: string;
}

/** Where the shared tracker's ways depend on the game. */
export interface TrackerWays {
  /** `rateFight` has a measure of difficulty. */
  ratesFights: boolean;
  /** Each combatant rolls for initiative, and may be surprised. */
  rollsInitiative: boolean;
  /** Whole sides take turns, and nobody has an initiative of their own. */
  takesTurnsBySide?: boolean;
  /** Some defences yield to magic. */
  magicMatters: boolean;
  /** A hero's d20 is typed as it lies, since the app knows modifiers that the player may not. */
  heroesCallTheDie: boolean;
  /** Enter aims an action by itself, which `proposedAim` picks. */
  proposesActions?: boolean;
}

/** What is typed or picked in a fold, by field. A blank is as good as left out. */
export type FoldDraft = Readonly<Record<string, string | undefined>>;

export interface FoldProps {
  draft: FoldDraft;
  onChange: (draft: FoldDraft) => void;
}

/** A rule set's own fields, folded away in a shared dialog that has `Given` already. */
export interface Fold<Given> {
  Fields: ComponentType<FoldProps>;
  /** What the dialog sends in place of its own command, or null if it need not. */
  read(table: Table, draft: FoldDraft, given: Given): Reading<Command> | null;
}

export interface GivenDamage {
  targetIds: string[];
  amount: string;
  magical: boolean;
}

export interface GivenCondition {
  targetIds: string[];
  name: string;
  note: string;
  secret: boolean;
  duration: Duration;
  overrule: boolean;
}

/** What a rule set draws of a running fight, and what its keys do there. */
export interface FightPanels {
  /** The side of the tracker: someone's numbers and actions. */
  ActorPanel: ComponentType<ActorPanelProps>;
  /** Beside a name in the order. */
  RowNote?: ComponentType<{ actor: Actor }>;
  /** Under the tracker's heading. */
  FightNote?: ComponentType<{ fight: Fight }>;
  /** Between the order and the latest event. */
  FightFoot?: ComponentType<{ fight: Fight; hands: Hands }>;
  /** After a fight, beside a hero at 0 HP. */
  FirstAid?: ComponentType<{ actor: Actor }>;
  damageFold?: Fold<GivenDamage>;
  conditionFold?: Fold<GivenCondition>;
  /** Names besides the conditions that `conditionFold` gives an effect, each with its usual span. */
  presets?: { name: string; span?: string }[];
  isImmune?(actor: Actor, condition: string): boolean;
  /** Who acts on a turn that belongs to nobody. */
  standIn?(table: Table): Actor | undefined;
  /** The action that a number key, from 1, picks. Null when there is none. */
  aimByKey(table: Table, actor: Actor, key: number): Aim | null;
  /** The action that Enter picks for whoever is up. */
  proposedAim?(table: Table, actor: Actor): Aim | null;
}

/** What a rule set draws of creatures and fights on any page. */
export interface TrackerPanels {
  words: TrackerWords;
  ways: TrackerWays;
  /** Only the tracker fetches these. */
  fightPanels: LateCode<FightPanels>;
  StatBlock: ComponentType<{ creature: unknown; name?: string }>;
  /** For rules with more than one scale of AC. The engine's is always the ascending one. */
  armour?: {
    /** An AC as it is written: "14 [5]". */
    words(ac: number): string;
    /** The scale that this campaign types AC in. `convert` goes to it, and back. */
    scale(settings: unknown): { name: string; convert(ac: number): number };
  };
  /** Keys of its own, for the list of keys. */
  keys?: Record<string, [keys: string, does: string][]>;
  /** Where play goes on after a fight, if not on the one-sheet. `path` follows the campaign's. */
  wayOn?(table: Table, fight: FightRecord): { path: string; words: string } | null;
  /** Between fights, while the rules have the party away: where it is, and what waits there. */
  OnTheWay?: ComponentType<{ sessionId?: string }>;
  /** What is asked as a fight starts. Whatever it reports stands in for the planned terms. */
  opening?: { description: string; Fields: ComponentType<TermsFieldsProps> };
  /** A planned fight's terms, in its editor and on its card. */
  TermsFields?: ComponentType<TermsFieldsProps>;
  TermsNote?: ComponentType<{ terms: FightTerms }>;
  /** What changes the damage that someone takes, a sentence each. */
  defencesOf(actor: Actor): string[];
  /** Where a creature's numbers depend on the fight. `at` says on what: "Expert". */
  figuresInView?(
    view: FightView,
    creature: CreatureSummary,
  ): { maxHp: number; ac: number; at: string };
  /** What foes of this listed worth would pay in the planned fight in view, with the working. */
  spoilsInView?(view: FightView, worth: { xp: number; coin: number }): string[];
  /** What a condition does, and how long it lasts if the GM gives no duration: "for 2 turns". */
  usualCondition?(view: FightView, name: string): { effect: string; span: string } | null;
}
