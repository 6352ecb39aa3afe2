import type { PrepRecord, RecordKind } from './records';

/** Prep that is read far more often than it changes, and so lists each kind only once. */
export class SortedPrep extends Map<string, PrepRecord> {
  private byKind?: Map<RecordKind, PrepRecord[]>;

  ofKind(kind: RecordKind): readonly PrepRecord[] {
    this.byKind ??= new Map();
    const records =
      this.byKind.get(kind) ?? [...this.values()].filter((each) => each.kind === kind);
    this.byKind.set(kind, records);
    return records;
  }

  override set(id: string, record: PrepRecord): this {
    this.byKind = undefined;
    return super.set(id, record);
  }

  override delete(id: string): boolean {
    this.byKind = undefined;
    return super.delete(id);
  }

  override clear(): void {
    this.byKind = undefined;
    super.clear();
  }
}
