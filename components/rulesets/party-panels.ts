import type { ComponentType } from 'react';
import type { Deed } from '@/components/ledger/entries/deed';
import type { Hero } from '@/lib/engine/state/party';

/** A hero as one row of a grid: a calling, and a few whole numbers. */
export interface HeroColumns {
  exampleCalling: string;
  /** The game's word, where it is not "Calling". */
  callingLabel?: string;
  /** Under the grid: what the rules doubt of the cells as typed. */
  Doubts?: ComponentType<{ rows: Record<string, string | undefined>[] }>;
  /** Each under its name in the sheet. One called `ac` is typed on the campaign's scale. */
  labels: Record<string, string>;
  /** What the blanks stand for. It may fill in more of the sheet than the grid shows. */
  usual(calling: string, typed: Record<string, number>): Record<string, number>;
}

/** What a rule set draws of heroes. */
export interface PartyPanels {
  /** `sheet` is undefined for a new hero. */
  HeroFields: ComponentType<{ sheet: unknown; onChange: (sheet: unknown) => void }>;
  /** Set when those fields need a wide dialog. */
  heroFieldsWidth?: 'wide';
  /** Without them, heroes are added one at a time. */
  heroColumns?: HeroColumns;
  /** The game's word, where it is not "Companions". */
  companionsHeading?: string;
  /** Buttons at the head of the Party page. */
  PartyTools: ComponentType;
  /** Heroes who need nothing typed, offered above the form for a new one. */
  ReadyHeroes?: ComponentType;
  /** A button that fills an empty party. */
  UsualParty?: ComponentType;
  /** On a living hero's card, under HP and AC. */
  HeroDetails?: ComponentType<{ hero: Hero }>;
  /** On a living hero's card, after Damage, Heal and Condition. */
  HeroButtons?: ComponentType<{ hero: Hero }>;
  /** For rules that limit the active heroes: makes one active when every place is taken. */
  MakeRoom?: ComponentType<{ hero: Hero; onClose(): void }>;
  /** In the delve's panel: how fast the party moves, and what it has yet to carry home. */
  PartyPace?: ComponentType<{ isBrief?: boolean }>;
  PartyHaul?: ComponentType;
  /** Cards under the purse, on the Party page. */
  PartyAside?: ComponentType;
  /** What the purse holds besides coin, in place of one plain list of items. */
  Shelves?: ComponentType<{ onDeed(deed: Deed): void }>;
}
