import * as z from 'zod';
import type { Backup, BackupContents, ListedBackup } from '@/lib/formats/backups';
import { UNFINISHED } from '../campaigns/unfinished';
import { shared } from '../one-per-process';
import { runEachApart, type Outcome, type Statement } from './run-apart';
import { backupFile } from './shelf';

const STATEMENTS: Statement[] = [
  ['SELECT name FROM Gm ORDER BY createdAt'],
  [
    `SELECT name,
      (SELECT count(*) FROM PrepRecord
        WHERE campaignId = Campaign.id AND kind = 'session' AND deletedAt IS NULL) AS sessionCount,
      (SELECT at FROM LogEntry
        WHERE tableId = Campaign.id ORDER BY revision DESC LIMIT 1) AS playedAt
    FROM Campaign WHERE prepRevision <> ? ORDER BY playedAt DESC, createdAt DESC`,
    UNFINISHED,
  ],
];

const rowsSchema = z.tuple([
  z.array(z.object({ name: z.string() })),
  z.array(
    z.object({
      name: z.string(),
      sessionCount: z.number(),
      playedAt: z.coerce.date().transform(Number).nullable(),
    }),
  ),
]);

function contentsOf(outcome: Outcome | undefined): BackupContents | null {
  const rows = outcome && 'rows' in outcome ? rowsSchema.safeParse(outcome.rows).data : undefined;
  return rows ? { gmNames: rows[0].map(({ name }) => name), campaigns: rows[1] } : null;
}

function keyOf({ name, bytes }: Backup): string {
  return `${backupFile(name)} ${bytes}`;
}

/** A backup never changes, so each is read once. A damaged one is never opened. */
export async function withContents(backups: Backup[]): Promise<ListedBackup[]> {
  const known = shared('backup-contents', () => new Map<string, BackupContents | null>());
  const unread = backups.filter((one) => one.reason !== 'damaged' && !known.get(keyOf(one)));
  const outcomes = await runEachApart(
    unread.map(({ name }) => ({ file: backupFile(name), statements: STATEMENTS })),
  );
  unread.forEach((backup, index) => known.set(keyOf(backup), contentsOf(outcomes[index])));

  const keys = new Set(backups.map(keyOf));
  for (const key of known.keys()) if (!keys.has(key)) known.delete(key);
  return backups.map((backup) => ({ ...backup, contents: known.get(keyOf(backup)) ?? null }));
}
