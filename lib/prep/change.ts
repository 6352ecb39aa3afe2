import type { PrepRecord } from './records';

/** One record's part in an edit. Null stands for a record that is not there. */
export interface Change {
  id: string;
  before: PrepRecord | null;
  after: PrepRecord | null;
  /** What the edit was made to, where that is not `before`: a book that comes with the rules. */
  from?: PrepRecord;
}

export function created(record: PrepRecord): Change {
  return { id: record.id, before: null, after: record };
}

export function deleted(record: PrepRecord): Change {
  return { id: record.id, before: record, after: null };
}

export function changed<Record extends PrepRecord>(
  record: Record,
  fields: Partial<Record>,
): Change {
  return { id: record.id, before: record, after: { ...record, ...fields } };
}

export function reversed({ id, before, after }: Change): Change {
  return { id, before: after, after: before };
}

/** Records have been through their schema, which puts their fields in one order. */
export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
