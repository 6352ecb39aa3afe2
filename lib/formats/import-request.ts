// What the browser and the server say to each other about an import.
import * as z from 'zod';
import type { PrepRecord } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';

export const MAX_IMPORT_BYTES = 100 * 1024 * 1024;
const MAX_IMPORT_RECORDS = 50_000;

const TOO_MANY = 'One import can hold 50,000 records at most.';
const TOO_MANY_HEROES = 'One import can hold 200 heroes at most.';

const heroSchema = z.object({
  name: z.string(),
  player: z.string().default(''),
  sheet: z.unknown(),
  xp: z.int().min(0).optional(),
});

/** An import, or the taking back of one. Its records are checked later, a few at a time. */
export const importRequestSchema = z.object({
  /** Made by the browser and kept through retries. */
  id: z.string().regex(/^[A-Za-z0-9]{8,24}$/, "An import's id is 8 to 24 letters and digits."),
  /** The prep revision that the GM was looking at. Nothing changed since then is written over. */
  revision: z.int().min(0),
  records: z.array(z.unknown()).max(MAX_IMPORT_RECORDS, TOO_MANY).default([]),
  heroes: z.array(heroSchema).max(200, TOO_MANY_HEROES).default([]),
  deletedIds: z.array(idSchema).max(MAX_IMPORT_RECORDS, TOO_MANY).default([]),
  leavingHeroIds: z.array(idSchema).max(200, TOO_MANY_HEROES).default([]),
});

export type ImportRequest = z.input<typeof importRequestSchema>;
export type CheckedImportRequest = z.output<typeof importRequestSchema>;

export interface ImportReply {
  /** The prep revision that it left. */
  revision: number;
  /** Of the request's heroes, in their order. */
  heroIds: string[];
}

/** All of a campaign's prep, which a preview is compared with. */
export interface WholePrep {
  revision: number;
  records: PrepRecord[];
}
