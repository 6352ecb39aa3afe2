/** Everything that a player's browser ever receives. It holds no id but a shown image's. */
import type { Bounds, Drawing } from '@/lib/places/map/drawing';
import type { Point } from '@/lib/prep/records/room';

export type { Bounds, Drawing, Point };

export interface PublicCondition {
  name: string;
  harmful: boolean;
}

export interface PublicName {
  name: string;
  /** The letter on its miniature, and its place in the list of colours. */
  mark: { letter: string; colour: number } | null;
}

export type PublicHealth =
  | { kind: 'exact'; hp: number; maxHp: number; tempHp: number }
  | { kind: 'band'; band: 'unhurt' | 'hurt' | 'bloodied' | 'down' }
  | { kind: 'none' };

/** What a hero spends on actions, such as mana. */
export interface PublicPool {
  name: string;
  left: number;
  max: number;
}

/** A dying hero's count so far. */
export interface PublicDeathSaves {
  successes: number;
  failures: number;
}

export interface PublicCombatant extends PublicName {
  side: 'party' | 'foes';
  health: PublicHealth;
  pool?: PublicPool;
  deathSaves?: PublicDeathSaves;
  conditions: PublicCondition[];
  /** "Dying", "Fled", or null for someone on their feet. */
  plight: string | null;
  isOut: boolean;
  isUp: boolean;
}

export interface PublicFight {
  round: number;
  order: PublicCombatant[];
  next: PublicName[];
  /** Where whole sides take turns: the one that is up, and any that is still to come this round. */
  sides?: { up: string; next: string | null };
  event: string | null;
}

export interface PublicHero {
  name: string;
  calling: string;
  level: number;
  isCompanion: boolean;
  hp: number;
  maxHp: number;
  tempHp: number;
  pool?: PublicPool;
  deathSaves?: PublicDeathSaves;
  conditions: PublicCondition[];
  plight: string | null;
}

export interface PublicRemark {
  speaker: string;
  text: string;
  /** What came of it: "2 XP each". */
  gain: string | null;
}

export interface PublicJourney {
  title: string;
  /** Those visited, placed against each other alone. */
  places: { name: string; x: number; y: number; isHere: boolean }[];
  /** Each end is a position in `places`. */
  ways: { from: number; to: number }[];
  here: { name: string; text: string };
  remarks: PublicRemark[];
  /** Words that the GM has put in place of the location's own, such as a riddle. */
  shownText: string | null;
  verdict: { words: string; passed: boolean } | null;
  /** The ways on, for the players to choose among. */
  choices: string[];
  joined: string[];
}

/** One room or corridor of an uploaded picture. */
export interface PublicCutOut {
  box: Bounds;
  id: string;
}

/** In squares, counted from the first room that was revealed. */
export interface PublicMap {
  title: string;
  /** How many rooms were revealed before any of these, so that a screen can tell a new level. */
  sheet: number;
  drawing: Drawing;
  /** Null for a plan, which is drawn. */
  cutOuts: PublicCutOut[] | null;
  party: Point | null;
  /** The room to keep in sight. */
  focus: Bounds;
}

export interface PublicLight {
  name: string;
  /** How long a fresh one burns. */
  minutes: number;
  minutesLeft: number;
}

export interface PublicDelve {
  day: number;
  /** "14:20". */
  time: string;
  /** Those that are burning. */
  lights: PublicLight[];
  isDark: boolean;
  isFleeing: boolean;
}

export interface PublicRoll {
  /** Counts the rolls shown, so that a screen can tell a new one from the last. */
  count: number;
  notation: string;
  dice: { sides: number | 'F'; value: number; kept: boolean }[];
  total: number;
}

/** What came up on a random table, in words alone. */
export interface PublicResult extends Pick<PublicRoll, 'count'> {
  text: string;
}

export interface PublicRun {
  text: string;
  isBold?: true;
  isItalic?: true;
  isStruck?: true;
}

export type PublicBlock =
  | { kind: 'heading' | 'paragraph' | 'quote'; runs: PublicRun[] }
  /** Its number is null in a list with bullets. */
  | { kind: 'item'; runs: PublicRun[]; depth: number; number: number | null };

export interface PublicRecap {
  title: string;
  blocks: PublicBlock[];
}

export interface RecapBook {
  campaignName: string;
  recaps: PublicRecap[];
}

export type PublicScene =
  | { kind: 'curtain' }
  | { kind: 'party'; heroes: PublicHero[]; purse: string | null }
  | { kind: 'fight'; fight: PublicFight }
  | { kind: 'journey'; journey: PublicJourney; gains: string[]; heroes: PublicHero[] }
  | { kind: 'homecoming'; title: string; joined: string[]; isDefeat: boolean }
  | { kind: 'readAloud'; paragraphs: string[] }
  | { kind: 'image'; imageId: string; fight: PublicFight | null }
  | { kind: 'map'; map: PublicMap; delve: PublicDelve; fight: PublicFight | null }
  | { kind: 'npc'; name: string; description: string; imageId: string | null }
  | ({ kind: 'recap'; page: number; pages: number } & PublicRecap)
  | { kind: 'reward'; gains: { name: string; amounts: string[] }[] };

export interface PublicView {
  campaignName: string;
  scene: PublicScene;
  roll: PublicRoll | PublicResult | null;
  /** At least one recap is published. */
  hasRecaps: boolean;
}

export interface Snapshot {
  /** Rises only when the view changes. A screen drops anything older than it has. */
  sequence: number;
  view: PublicView;
}
