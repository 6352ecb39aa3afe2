import type { ComponentType } from 'react';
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

/** What a rule set draws of its own prep records. */
export interface PrepPanels {
  /** With these, Numbers and read-alouds add them in place of the common `check` record. */
  checks?: OwnChecks;
}
