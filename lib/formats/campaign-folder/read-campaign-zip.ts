import type { CampaignContents } from '../campaign-contents';
import { Unreadable } from '../import/reading';
import { within, type Steps } from '../steps';
import { listZip, type ZipEntry } from '../zip/directory';
import { unpackAll } from '../zip/read-zip';
import { FolderError } from './folder-error';
import type { Files } from './lists';
import { readManifest } from './manifest';
import { isClutter, MANIFEST } from './paths';
import { readingCampaignFolder } from './read-campaign-folder';
import { MAX_TEXT_BYTES, TEXT_TOO_LONG } from './text';

const TEXT_FILE = /\.(?:md|json|yaml)$/i;

/** A person who zips a vault again zips the folder that holds it. */
function topFolderOf(entries: readonly ZipEntry[]): string {
  const [top, other] = entries
    .filter(({ path }) => `/${path}`.endsWith(`/${MANIFEST}`))
    .map(({ path }) => path.slice(0, -MANIFEST.length));
  if (top === undefined) {
    throw new Unreadable(`The zip has no ${MANIFEST}, so it is not an exported campaign.`);
  }
  if (other !== undefined)
    throw new Unreadable('The zip holds more than one campaign. Zip each by itself.');
  return top;
}

/** The campaign folder in a zip. All that can be judged without unpacking it is judged first. */
export function* unpackCampaign(zip: Uint8Array): Steps<Files> {
  const listed = listZip(zip).filter(({ path }) => !isClutter(path));
  const top = topFolderOf(listed);
  const entries = listed
    .filter(({ path }) => path.startsWith(top))
    .map((entry) => ({ ...entry, path: entry.path.slice(top.length) }));
  const long = entries.find(({ path, size }) => size > MAX_TEXT_BYTES && TEXT_FILE.test(path));
  if (long) throw new FolderError(long.path, TEXT_TOO_LONG);

  const manifest = yield* within(0, 0, unpackAll(entries.filter(({ path }) => path === MANIFEST)));
  readManifest(manifest.get(MANIFEST));
  return yield* unpackAll(entries);
}

export function* readingCampaignZip(zip: Uint8Array): Steps<CampaignContents> {
  const files = yield* within(0, 0.2, unpackCampaign(zip));
  return yield* within(0.2, 1, readingCampaignFolder(files));
}

/** Whether reading failed by the fault of the file, and so with a message for the GM. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof FolderError || error instanceof Unreadable;
}
