import type { Dropped, FileReport } from '@/lib/formats/import/plan';
import { FILE_TOO_BIG, MAX_FILE_BYTES } from '@/lib/formats/import/read-dropped';
import { Unreadable } from '@/lib/formats/import/reading';
import { isZip, listZip } from '@/lib/formats/zip/directory';
import { limitPassed } from '@/lib/formats/zip/limits';
import type { ChosenFile } from './messages';

/** At the top, or in the one folder that zipping a folder puts around it. */
const MANIFEST = /^(?:[^/]+\/)?tablewright\.yaml$/;

const IS_CAMPAIGN =
  'It holds a whole campaign. Drop it by itself, as a zip, and it becomes a new campaign.';

export interface Opened {
  dropped: Dropped[];
  refused: FileReport[];
  campaignZip?: File;
}

function holdsCampaign(bytes: Uint8Array): boolean {
  try {
    return isZip(bytes) && listZip(bytes).some(({ path }) => MANIFEST.test(path));
  } catch (error) {
    // Planning meets the same fault, and reports it against the file.
    if (error instanceof Unreadable) return false;
    throw error;
  }
}

/** A file that is past its limit is refused before it is loaded. */
async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES) {
    const opening = new Uint8Array(await file.slice(0, 4).arrayBuffer());
    const problem = isZip(opening) ? limitPassed({ packedBytes: file.size }) : FILE_TOO_BIG;
    if (problem) throw new Unreadable(problem);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Unreadable('The browser could not open it. It may have been moved or changed.');
  });
  return new Uint8Array(buffer);
}

export async function openFiles(files: ChosenFile[]): Promise<Opened> {
  const opened: Opened = { dropped: [], refused: [] };
  const refuse = (file: string, message: string): void =>
    void opened.refused.push({ file, formats: [], refusal: { message }, warnings: [] });

  const manifest = files.find(({ path }) => MANIFEST.test(path));
  if (manifest) {
    refuse(manifest.path.replace(/\/.*/, ''), IS_CAMPAIGN);
    return opened;
  }
  for (const { path, file } of files) {
    try {
      const bytes = await bytesOf(file);
      if (!holdsCampaign(bytes)) opened.dropped.push({ file: path, bytes });
      else if (files.length === 1) opened.campaignZip = file;
      else refuse(path, IS_CAMPAIGN);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refuse(path, error.message);
    }
  }
  return opened;
}
