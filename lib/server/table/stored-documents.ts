import type { ListPrefix, SingleKey, TableDocument } from '@/lib/engine/state/documents';
import { delveSchema } from '@/lib/engine/state/delve';
import { fightSchema } from '@/lib/engine/state/fight';
import { partySchema } from '@/lib/engine/state/party';
import { clockSchema, siteStateSchema } from '@/lib/engine/state/site';
import {
  nightsSchema,
  nowSchema,
  progressSchema,
  ruleStateSchema,
  storedRunSchema,
} from '@/lib/engine/state/table-state';
import { storedFormat, type StoredFormat } from '@/lib/formats/stored-json';
import { plainSql, type Transaction } from '../database/database';

const FORMATS: Record<SingleKey | ListPrefix, StoredFormat<unknown>> = {
  now: storedFormat(nowSchema, 'now'),
  party: storedFormat(partySchema, 'party'),
  progress: storedFormat(progressSchema, 'progress'),
  nights: storedFormat(nightsSchema, 'nights'),
  rules: storedFormat(ruleStateSchema, 'rules'),
  clock: storedFormat(clockSchema, 'clock'),
  delve: storedFormat(delveSchema, 'delve'),
  fight: storedFormat(fightSchema, 'fight'),
  run: storedFormat(storedRunSchema, 'run'),
  site: storedFormat(siteStateSchema, 'site'),
};

function formatOf(key: string): StoredFormat<unknown> {
  const kind = Object.entries(FORMATS).find(([name]) => name === key.split(':')[0]);
  if (!kind) throw new Error(`A stored document has the unknown key "${key}".`);
  return kind[1];
}

/** Null for an absent document. */
export function documentText({ key, value }: TableDocument): string | null {
  return value === null ? null : formatOf(key).write(value);
}

export function readDocument(key: string, text: string | null): TableDocument {
  const value = text === null ? null : formatOf(key).read(text);
  return { key, value } as TableDocument;
}

export async function writeDocuments(
  tx: Transaction,
  tableId: string,
  documents: readonly TableDocument[],
): Promise<void> {
  for (const document of documents) {
    const { key } = document;
    const body = documentText(document);
    if (body === null) {
      await tx.tableDocument.deleteMany({ where: { tableId, key } });
    } else {
      await plainSql(tx)`
        INSERT INTO "TableDocument" ("tableId", "key", "body") VALUES (${tableId}, ${key}, ${body})
        ON CONFLICT ("tableId", "key") DO UPDATE SET "body" = excluded."body"`;
    }
  }
}
