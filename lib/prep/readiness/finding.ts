import type { Span } from '../markdown/tree';

/** Each rule's name, and what a GM calls it. */
export const RULE_TITLES = {
  'box-length': 'Length of a read-aloud',
  'box-mechanics': 'Rules in a read-aloud',
  'box-voice': 'Voice of a read-aloud',
  'box-geometry': 'A floor plan in words',
  'cue-unknown': 'A cue with no check',
  'sheet-slot': 'Still to write',
  'sheet-numbers': 'A fight with no Numbers',
  'sheet-prose': 'Prose on the one-sheet',
  'sheet-length': 'Longer than a page',
  'flat-prose': 'Hard to scan',
  'key-wall': 'A wall of text in a key',
  'said-twice': 'Said twice',
  'check-chain': 'An unfinished check',
  'check-high': 'A very high DC',
  'fight-page': 'Fight page',
  'map-prompt': 'Battle-map prompt',
  'reskin-tweaks': 'Many tweaks',
  'roster-bounds': 'A count with no limit',
  'roster-empty': 'Nobody to fight',
  'npc-fields': 'An unfinished NPC',
  'reward-vague': 'A vague reward',
  'fact-routes': 'Too few routes',
  'arc-open': 'An open arc question',
  'link-broken': 'A broken link',
} as const;

export type Rule = keyof typeof RULE_TITLES;

/** Something that would trip the GM at the table. */
export interface Finding {
  rule: Rule;
  /** Names it for a dismissal. It holds no position, so it outlives moves and edits elsewhere. */
  key: string;
  recordId: string;
  /** Where it is in the record's Markdown, if it is there. */
  span?: Span;
  /** The slot that it is in or about. */
  slot?: string;
  /** Its mark stands at the slot's heading, since it is about the slot or has no block on show. */
  isAtHeading?: boolean;
  /** The path to the field that it is about, for a finding that is not in Markdown. */
  field?: readonly (string | number)[];
  /** The spot in the GM's words: a box's title, a check's name, the start of a paragraph. */
  where: string;
  why: string;
  /** What to do about it. */
  fix: string;
}
