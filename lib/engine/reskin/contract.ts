import type { OwnCreature, Tweak } from '@/lib/prep/records/creature';

/** What a creature is called in the story. */
export interface Naming {
  name: string;
  /** One creature's own name, which takes no "the". Left out, the name's wording decides. */
  isProperName?: boolean;
}

/** One figure of a stat block that a reskin may change. */
export interface Tweakable<Block> {
  /** As a tweak stores it: "ac". */
  figure: string;
  /** As the GM reads it: "Armour class". */
  name: string;
  /** A value that would do. */
  example: string;
  /** The only values that it takes, where they can be listed. */
  choices?: readonly string[];
  /** How the figure stands, in words. Blank for one that only adds something. */
  read(block: Block): string;
  /** Refuses a value that does not fit. That never turns on the block, so any block can test one. */
  apply(block: Block, tweak: Tweak): Block;
}

/** What a creature's changes are laid over. */
export interface Bases<Block> {
  /** Renamed and tweaked. */
  block: Block;
  /** The same block as the library has it. */
  original: Block;
}

export interface Editing<Block> {
  /** The changes that a creature from scratch starts with. There must be at least one. */
  blank: OwnCreature['changes'];
  /** Refuses changes that do not fit. That never turns on the block. */
  apply(bases: Bases<Block>, changes: unknown): Block;
  /** The text in the changes speaks of the creature by its new name. */
  rename(changes: unknown, from: Naming, to: Naming): OwnCreature['changes'];
}

/** How a rule set lets a campaign make creatures of its own. */
export interface Reskinning<Block> {
  tweakable: readonly Tweakable<Block>[];
  /** The text speaks of the creature by another name. Its own name, id and numbers stay. */
  retell(block: Block, naming: Naming): Block;
  /** Takes out any text that only describes the creature. */
  withoutFiction(block: Block): Block;
  /** The same block, as the campaign's own creature. */
  adopt(block: Block, identity: { id: string; name: string }): Block;
  /** For rules whose stat blocks are edited in place. Otherwise one from scratch keeps a whole block. */
  editing?: Editing<Block>;
}
