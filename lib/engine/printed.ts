// Creatures and heroes as another tool or a book has them, before any rule set has read them.
// Whatever the source does not give is left out. Nothing here is guessed.

export const PRINTED_ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;

export type PrintedAbility = (typeof PRINTED_ABILITIES)[number];
export type ByAbility = Partial<Record<PrintedAbility, number>>;

/** In plain words, as a book would print it: "Fire Breath (Recharge 5-6)", and its whole text. */
export interface PrintedEntry {
  name: string;
  text: string;
}

interface Printed {
  name: string;
  type?: string;
  /** Ascending. */
  ac?: number;
  hp?: number;
  xp?: number;
  /** What it is, apart from its rules. */
  description?: string;
  /** The book that it is from. */
  source?: string;
}

/** A stat block of the kind with six abilities and a challenge rating. */
export interface StatBlock extends Printed {
  layout: 'statBlock';
  size?: string;
  subtype?: string;
  alignment?: string;
  acNote?: string;
  /** With their bonus: "2d8+2". */
  hitDice?: string;
  speed?: string;
  /** The whole bonus, with Dexterity's share. */
  initiative?: number;
  /** Scores, and not modifiers. */
  abilities?: ByAbility;
  saves?: ByAbility;
  skills?: Record<string, number>;
  /** One for each clause: "fire", "bludgeoning, piercing, and slashing from nonmagical attacks". */
  vulnerable?: string[];
  resistant?: string[];
  immune?: string[];
  conditionImmunities?: string[];
  /** Without passive Perception. */
  senses?: string;
  passivePerception?: number;
  languages?: string;
  cr?: number;
  legendaryCount?: number;
  traits?: PrintedEntry[];
  actions?: PrintedEntry[];
  bonusActions?: PrintedEntry[];
  reactions?: PrintedEntry[];
  legendaryActions?: PrintedEntry[];
  lairActions?: PrintedEntry[];
}

export interface PrintedAttack {
  name: string;
  /** How many times a round. */
  count: number;
  /** Dice. Left out, the source gives none. */
  damage?: string;
  /** What else a hit does: "poison". */
  onHit?: string;
}

/** An old-school stat line. */
export interface StatLine extends Printed {
  layout: 'statLine';
  /** "3", "1-1", "4+1" or "1/2". */
  hitDice?: string;
  attacks?: PrintedAttack[];
  toHit?: number;
  /** What a d20 must reach. */
  save?: number;
  move?: number;
  morale?: number;
  /** Dice. */
  appearing?: string;
  specials?: PrintedEntry[];
}

export type PrintedCreature = StatBlock | StatLine;

export interface PrintedHero {
  name: string;
  player?: string;
  /** "Hill dwarf cleric". */
  calling?: string;
  level?: number;
  /** Ascending. */
  ac?: number;
  maxHp?: number;
  initiative?: number;
  passivePerception?: number;
  spellDc?: number;
  saves?: ByAbility;
  toHit?: number;
  /** The one number of an old-school hero. */
  save?: number;
  /** As a percent. */
  xpBonus?: number;
  xp?: number;
  actions?: PrintedEntry[];
}

/** A rule set's own shape, with a sentence for each thing that it had to guess or leave out. */
export interface Taken<Shape> {
  value: Shape;
  notes: string[];
}

/** How a rule set takes in what was written elsewhere. It refuses what it cannot make sense of. */
export interface Importer<Creature = unknown, Sheet = unknown> {
  /** The layout that it reads with nothing converted, if there is one. */
  ownLayout?: PrintedCreature['layout'];
  creature(printed: PrintedCreature): Taken<Creature>;
  hero(printed: PrintedHero): Taken<Sheet>;
}
