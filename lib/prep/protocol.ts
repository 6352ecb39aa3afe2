// What the browser and the server say to each other about prep.
import * as z from 'zod';
import { recordSchema, type PrepRecord } from './records';
import { idSchema } from './records/fields';

/** Room for the largest site with a group, a hoard and a trap in every room, twice over. */
const MAX_CHANGES = 50_000;
export const MAX_IDS_PER_READ = 100;

/** As it stands in an address. */
export const revisionSchema = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** 31 - 1);

const saveSchema = z
  .object({
    id: idSchema,
    /** The revision that this change was made to. Null for a record that is new. */
    baseRevision: z.int().min(0).nullable(),
    /** Null deletes it. */
    record: recordSchema.nullable(),
  })
  .refine(({ id, record }) => !record || record.id === id, 'A record cannot change its id.');

export const savesSchema = z
  .array(saveSchema)
  .min(1, 'There is nothing to save.')
  .max(MAX_CHANGES, 'One save can hold 50,000 records at most.')
  .refine(
    (saves) => new Set(saves.map(({ id }) => id)).size === saves.length,
    'One save cannot hold the same record twice.',
  );

export type RecordSave = z.infer<typeof saveSchema>;

/** What a record in the bin was called, so that a sentence which links to it keeps its words. */
export interface BinnedNames {
  name: string;
  alias: string;
}

/** A record as the server has it. Null once it has been deleted. */
export interface RecordVersion {
  id: string;
  revision: number;
  record: PrepRecord | null;
  wasCalled?: BinnedNames;
}

export interface PrepVersions {
  /** The campaign's prep revision at the time. */
  revision: number;
  versions: RecordVersion[];
}
