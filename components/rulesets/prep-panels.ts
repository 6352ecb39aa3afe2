import type { ComponentType, ReactNode } from 'react';
import type { LateCode } from '@/lib/client/late-code';
import type { Table } from '@/lib/engine/actors';
import type { BuiltCreature } from '@/lib/engine/reskin/own-creature';
import type { PrepIndex } from '@/lib/prep/records';
import type { BookRecord, Excerpt } from '@/lib/prep/records/book';
import type { OwnCreature } from '@/lib/prep/records/creature';
import type { RuleRecord } from '@/lib/prep/records/rule-record';

export interface OwnCheckProps {
  record: RuleRecord;
  /** The night that its receipts are filed under. */
  sessionId: string | undefined;
}

export interface OwnCheckEditorProps {
  /** Undefined for a new one. */
  record?: RuleRecord;
  sessionId: string | undefined;
  onSave(record: RuleRecord): void;
  onClose(): void;
}

/** A rule set's own checks, which are its `rules` records. */
export interface OwnChecks {
  /** What one is called. It reads on from "Add a". */
  noun: string;
  /** Heads their part of the wrap-up. */
  heading: string;
  /** Stands in an empty Numbers slot, with an example. */
  hint: string;
  /** As it is placed on a page. */
  Line: ComponentType<OwnCheckProps & { onEdit(): void }>;
  /** Under the read-aloud that calls for it, and on its card, which has a title of its own. */
  Cue: ComponentType<OwnCheckProps & { isNamed: boolean }>;
  /** How it stands as the night ends. */
  Recap: ComponentType<OwnCheckProps>;
  Editor: ComponentType<OwnCheckEditorProps>;
}

export interface ExcerptProps {
  excerpt: Excerpt;
  /** The night that its receipts are filed under. */
  sessionId: string | undefined;
}

export interface PickerProps {
  sessionId: string;
  onClose(): void;
}

/** A rule set's books, and the parts of them that stand on a page as `excerpt` records. */
export interface OwnBooks {
  /** Where they are kept. It reads on from "Prep from" and from "Open in the". */
  noun: string;
  /** Those that come with the rules, and so are no records until they are edited. */
  shipped: readonly { id: string; name: string }[];
  /** Where a book, or a part of one, is read, from the campaign's own address. */
  addressOf(bookId: string, path?: readonly string[]): string;
  /** Whether play has yet to come to it, so that it belongs on the next night's one-sheet. */
  liesAhead: LateCode<(table: Table, prep: PrepIndex, excerpt: Excerpt) => boolean>;
  /** As it is placed on a page. `isFirst` says that the line above is of another place. */
  Line: ComponentType<ExcerptProps & { isFirst: boolean }>;
  /** On its card, which has a title of its own. */
  Details: ComponentType<ExcerptProps>;
  BookDetails: ComponentType<{ record: BookRecord }>;
  /** How a night's excerpts stand as it ends. */
  Recap: ComponentType<{ excerpts: readonly Excerpt[] }>;
  /** The dialog that fills a one-sheet from a book. */
  Picker: ComponentType<PickerProps>;
}

export interface BlockEditorProps {
  creature: OwnCreature;
  built: BuiltCreature;
  /** The name, to type over. */
  title: ReactNode;
  /** The fiction and lineage, which go under the heading. */
  story: ReactNode;
  /**
   * `change` is given the changes as they then stand, and may refuse. The label reads on from
   * "Undo". Returns why it was refused, or null.
   */
  onChange(label: string, change: (changes: unknown) => OwnCreature['changes']): string | null;
}

/** What a rule set draws of its own prep records. */
export interface PrepPanels {
  /** With these, Numbers and read-alouds add them in place of the common `check` record. */
  checks?: OwnChecks;
  books?: OwnBooks;
  /** A stat block edited in place, for rules that take changes to a creature. */
  BlockEditor?: ComponentType<BlockEditorProps>;
  /** Otherwise, the form for one from scratch. While it is typed, the block need not be valid. */
  BlockFields?: ComponentType<{ block: unknown; onChange(block: Record<string, unknown>): void }>;
}
