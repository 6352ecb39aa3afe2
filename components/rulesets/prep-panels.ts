import type { ComponentType, ReactNode } from 'react';
import type { BuiltCreature } from '@/lib/engine/reskin/own-creature';
import type { OwnCreature } from '@/lib/prep/records/creature';
import type { RuleRecord } from '@/lib/prep/records/rule-record';

export interface OwnCheckProps {
  record: RuleRecord;
  /** The night that its receipts are filed under. */
  sessionId: string;
}

export interface OwnCheckEditorProps {
  /** Undefined for a new one. */
  record?: RuleRecord;
  sessionId: string;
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
  /** A stat block edited in place, for rules that take changes to a creature. */
  BlockEditor?: ComponentType<BlockEditorProps>;
}
