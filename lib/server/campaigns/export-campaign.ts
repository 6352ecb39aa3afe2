import { sumOf } from '@/lib/engine/numbers';
import { counted } from '@/lib/engine/words';
import type { Files } from '@/lib/formats/campaign-folder/lists';
import { MORE_RECORDS } from '@/lib/formats/campaign-folder/paths';
import { readingCampaignFolder } from '@/lib/formats/campaign-folder/read-campaign-folder';
import { isRefusal } from '@/lib/formats/campaign-folder/read-campaign-zip';
import { writingCampaignFolder } from '@/lib/formats/campaign-folder/write/write-campaign-folder';
import { limitPassed } from '@/lib/formats/zip/limits';
import { writingZip } from '@/lib/formats/zip/write-zip';
import { now } from '../clock';
import type { Campaign } from '../database/database';
import { readContents } from './read-contents';
import { inTurns } from './take-turns';

export interface Exported {
  zip: Uint8Array<ArrayBuffer>;
  /** What the GM should know before relying on it. */
  notice: string | undefined;
}

function sizeOf(pieces: Iterable<Uint8Array>): number {
  return sumOf([...pieces], ({ length }) => length);
}

/** An export is read back at once, since the day that it is needed is too late to learn of a fault. */
async function importProblem(files: Files, packedBytes: number): Promise<string | undefined> {
  const passed = limitPassed({
    packedBytes,
    unpackedBytes: sizeOf(files.values()),
    entries: files.size,
  });
  if (passed) return `${passed} Delete some images, empty the bin, and export again.`;
  try {
    await inTurns(readingCampaignFolder(files));
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

function noticeOf(problem: string | undefined, listedCount: number): string | undefined {
  if (problem)
    return `Everything is in the zip, but as it stands it cannot be imported. ${problem}`;
  if (listedCount === 0) return undefined;
  return `${counted(listedCount, 'record')} did not fit in Markdown files, and went into ${MORE_RECORDS}. Obsidian does not show that file, but an import brings all of it back.`;
}

export async function exportCampaign(campaign: Campaign): Promise<Exported> {
  const { files, listedCount } = await inTurns(writingCampaignFolder(await readContents(campaign)));
  const zip = Buffer.concat(await inTurns(writingZip(files, now())));
  return { zip, notice: noticeOf(await importProblem(files, zip.length), listedCount) };
}
