import type { RecordKind } from '@/lib/prep/records';

/** A spell or a rule, to look up. */
export interface ReferenceEntry {
  name: string;
  /** "Spell", "Condition", "Rule". */
  kind: string;
  /** Its figures in a line: "Level 3 evocation · 1 action · 150 feet". */
  line: string;
  text: string;
}

export interface ReferenceNames {
  entries: Pick<ReferenceEntry, 'kind' | 'name'>[];
}

interface Found {
  title: string;
  /** What kind of thing it is. */
  hint: string;
  /** The words round the match. Empty when the title matched. */
  excerpt: string;
}

export type SearchHit = Found &
  (
    | { type: 'record'; id: string; kind: RecordKind; path: string }
    | { type: 'creature'; id: string }
    | { type: 'reference'; entry: ReferenceEntry }
  );
