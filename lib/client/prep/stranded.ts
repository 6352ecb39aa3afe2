// Edits that were still unsaved when a backup was restored. They were made to data that has gone,
// so no tab sends them. They stay in the browser until the GM takes them or lets them go.
import { NEVER_RESTORED } from '@/lib/formats/backups';
import type { Change } from '@/lib/prep/change';
import { isWritten, type PrepRecord } from '@/lib/prep/records';
import { knownRestore } from '../restored';

export const OUTBOX_KEYS = 'tablewright.unsaved-prep.';

interface Left {
  edits: Change[][];
  disputes: { mine: PrepRecord }[];
  /** The last restore that the tab knew of. */
  restore?: string;
}

export function isStranded({ restore = NEVER_RESTORED }: { restore?: string }): boolean {
  return restore !== (knownRestore() ?? NEVER_RESTORED);
}

function strandedUnder(key: string): PrepRecord[] | undefined {
  try {
    const left = JSON.parse(localStorage.getItem(key) ?? '') as Left;
    if (!isStranded(left)) return undefined;
    const edited = left.edits.flat().flatMap(({ after }) => after ?? []);
    const latest = new Map(edited.map((record) => [record.id, record]));
    return [...latest.values(), ...left.disputes.map(({ mine }) => mine)];
  } catch {
    return undefined;
  }
}

function outboxKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(OUTBOX_KEYS));
  } catch {
    return [];
  }
}

function inWords(record: PrepRecord): string {
  const name = 'name' in record && record.name ? record.name : record.kind;
  return `# ${name}\n\n${isWritten(record) ? record.markdown : JSON.stringify(record, null, 2)}\n`;
}

/** As Markdown. It is empty if there are none. */
export function strandedEdits(): string {
  return outboxKeys()
    .flatMap((key) => strandedUnder(key) ?? [])
    .map(inWords)
    .join('\n');
}

export function discardStranded(): void {
  for (const key of outboxKeys()) if (strandedUnder(key)) localStorage.removeItem(key);
}
