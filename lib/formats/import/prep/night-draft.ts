import { blocksOf, placement, SLOT_NAMES, sourceOf, type NameOf } from '@/lib/prep/markdown';
import { fingerprint } from '@/lib/prep/readiness/fingerprint';
import { recordSchema, type PrepRecord, type RecordKind } from '@/lib/prep/records';
import type { PrepPage } from '@/lib/prep/records/page';
import { SLOT_OF_KIND } from '@/lib/prep/session-edits';
import type { Destination } from '../destination';
import type { Warning } from '../reading';

/** What the pages of one import share. */
export interface Vault {
  to: Destination;
  nameOf: NameOf;
  /** The ids of the campaign's NPCs and this import's, by name in lower case. */
  npcIds: Map<string, string>;
}

const MOST_IMPORTED = 20_000;

export function importedIn(markdown: string): string[] {
  const texts = blocksOf(markdown).filter(({ type }) => type !== 'placed');
  const prints = texts.map((block) => fingerprint(sourceOf(markdown, block)));
  return [...new Set(prints)].slice(0, MOST_IMPORTED);
}

/** A session's two pages and its records, as a note is sorted into them. */
export class NightDraft {
  readonly records: PrepRecord[] = [];
  readonly warnings: Warning[] = [];
  private readonly slots = new Map<string, string[]>();
  private readonly ids = new Set<string>();

  constructor(
    readonly sessionId: string,
    readonly vault: Vault,
  ) {}

  write(role: PrepPage['role'], slot: string, sources: readonly string[]): void {
    const key = `${role} ${slot}`;
    const written = this.slots.get(key) ?? [];
    for (const source of sources) written.push(source);
    this.slots.set(key, written);
  }

  /** Makes a record, gives it any line that it has on the one-sheet, and returns its placement. */
  add(kind: RecordKind, fields: { name: string } & Record<string, unknown>): string {
    const { idFor } = this.vault.to;
    const named = idFor(kind, this.sessionId, fields.name);
    const id = this.ids.has(named) ? idFor(named, String(this.ids.size)) : named;
    const record = recordSchema.parse({ id, ...fields, kind });
    this.records.push(record);
    return this.place(kind, record.id);
  }

  place(kind: RecordKind, id: string): string {
    const slot = SLOT_OF_KIND[kind];
    if (slot && !this.ids.has(id)) this.write('one-sheet', slot, [placement(id)]);
    this.ids.add(id);
    return placement(id);
  }

  page(role: PrepPage['role']): PrepPage {
    const { sessionId, vault } = this;
    const blocks = SLOT_NAMES[role].flatMap((slot) => [
      `## ${slot}`,
      ...(this.slots.get(`${role} ${slot}`) ?? []),
    ]);
    const markdown = `${blocks.join('\n\n')}\n`;
    const id = vault.to.idFor(role, sessionId);
    return { kind: 'page', id, role, sessionId, markdown, imported: importedIn(markdown) };
  }
}
