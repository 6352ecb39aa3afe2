import { createHash } from 'node:crypto';
import type { Command } from '@/lib/engine/commands';
import { allDocuments, type TableDocument } from '@/lib/engine/state/documents';
import type { TableUpdate } from '@/lib/formats/table-update';
import type { Outcome, TableClient } from './table-client';

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The same for equal values, whatever the order of their keys. */
export function digestOf(value: unknown): string {
  return createHash('sha1').update(JSON.stringify(value, withSortedKeys)).digest('base64');
}

function digestOfDocuments(documents: readonly TableDocument[]): string {
  return digestOf(Object.fromEntries(documents.map(({ key, value }) => [key, value])));
}

/** Remembers what the server acknowledged at one table, and holds its later answers to that. */
export class Witness {
  readonly problems: string[] = [];
  readonly acknowledged: { revision: number; commandId: string; events: string }[] = [];
  /** A sample comes with a log of its own, up to here. */
  readonly firstRevision: number;

  private readonly documentsAt = new Map<number, string>();

  constructor(readonly table: TableClient) {
    this.firstRevision = table.update.revision;
    this.noteDocuments();
  }

  async send(command: Command): Promise<Outcome> {
    const before = this.table.update;
    const outcome = await this.table.send(command);
    if (!outcome.reply) return outcome;

    const { revision, commandId, events } = outcome.reply.entry;
    this.acknowledged.push({ revision, commandId: outcome.id, events: digestOf(events) });
    this.require(commandId === outcome.id, "a reply held another command's entry");
    this.require(revision === before.revision + 1, 'a command did not take the next revision');
    this.require(revision === this.table.update.revision, 'the table is not at its last entry');
    this.checkStep(command, before, this.noteDocuments());
    return outcome;
  }

  /** Asks the server for the whole table, which must be the sum of its answers so far. */
  async compare(): Promise<void> {
    const [known, found] = [this.table.update, await this.table.readWhole()];
    const documents = digestOfDocuments(found.documents);
    this.require(documents === this.documentsAt.get(known.revision), 'the documents differ');
    for (const part of ['revision', 'undo', 'redo', 'screen'] as const) {
      this.require(digestOf(found[part]) === digestOf(known[part]), `the ${part} differs`);
    }
    for (const [hash, value] of Object.entries(found.frozen)) {
      const isSame = digestOf(value ?? null) === digestOf(this.table.frozen(hash) ?? 'unknown');
      this.require(isSame, 'a frozen stat block differs');
    }
  }

  require(holds: boolean, problem: string): void {
    const { id, update } = this.table;
    if (!holds) this.problems.push(`Table ${id} at revision ${update.revision}: ${problem}.`);
  }

  private noteDocuments(): string {
    const digest = digestOfDocuments(allDocuments(this.table.state));
    this.documentsAt.set(this.table.update.revision, digest);
    return digest;
  }

  /** A step that was written without its documents, or the reverse, shows here. */
  private checkStep({ type }: Command, before: TableUpdate, documents: string): void {
    const { revision, undo } = this.table.update;
    if (type === 'undo') {
      const earlier = this.documentsAt.get((before.undo?.position ?? 0) - 1);
      this.require(documents === earlier, 'undo did not bring back the table before its step');
    } else if (type !== 'redo' && type !== 'prompt.answer') {
      const hasChanged = documents !== this.documentsAt.get(before.revision);
      this.require(hasChanged === (undo?.position === revision), 'a step and its change parted');
    }
  }
}
