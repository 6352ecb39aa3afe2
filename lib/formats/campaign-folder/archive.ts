import * as z from 'zod';
import { recordSchema, type PrepRecord } from '@/lib/prep/records';
import type { CampaignContents, StoredImage } from '../campaign-contents';
import { within, type Steps } from '../steps';
import { timeSchema } from './checked';
import { FolderError } from './folder-error';
import { pictureOf } from './images';
import { readList, type Files } from './lists';
import { BIN, VERSIONS } from './paths';
import { checkDistinct } from './table';

const binnedSchema = z.object({
  deletion: z.int(),
  deletedAt: timeSchema,
  record: recordSchema,
  edits: z.array(z.object({ before: recordSchema, after: recordSchema })).default([]),
  /** For an image, the path of its picture. */
  picture: z.string().optional(),
});

const versionSchema = z.object({ savedAt: timeSchema, record: recordSchema });

function pictureIn(
  files: Files,
  { record, picture = '' }: z.infer<typeof binnedSchema>,
): StoredImage {
  const found = files.get(picture);
  if (!found) throw new FolderError(BIN, `The picture of "${record.id}" is not in the folder.`);
  const { mediaType, bytes } = pictureOf(picture, found);
  return { id: record.id, mediaType, bytes };
}

/** The bin, with its pictures, and earlier versions. `records` are those that are not in the bin. */
export function* readArchive(
  files: Files,
  records: readonly PrepRecord[],
): Steps<Pick<CampaignContents, 'bin' | 'versions' | 'images'>> {
  const binned = yield* within(0, 0.3, readList(files, BIN, binnedSchema));
  const versions = yield* within(0.3, 1, readList(files, VERSIONS, versionSchema));
  const everyRecord = [...records, ...binned.map(({ record }) => record)];
  checkDistinct(
    BIN,
    'id',
    everyRecord.map(({ id }) => id),
  );
  checkDistinct(
    BIN,
    'picture',
    binned.flatMap(({ picture }) => picture ?? []),
  );
  const kinds = new Map(everyRecord.map(({ id, kind }) => [id, kind]));

  return {
    bin: binned.map(({ deletion, deletedAt, record, edits }) => ({
      deletion,
      deletedAt,
      record,
      edits,
    })),
    // A file that was deleted from the vault by hand takes its earlier versions with it.
    versions: versions.filter(({ record }) => kinds.get(record.id) === record.kind),
    images: binned
      .filter(({ record }) => record.kind === 'image')
      .map((each) => pictureIn(files, each)),
  };
}
