import type { CampaignContents } from '../campaign-contents';
import { fitRules, rulesNamed } from './fit-rules';
import { MANIFEST, readManifest } from './manifest';
import { readRecords } from './records';
import { readTable } from './table';

/** Obsidian's settings and bin, and what macOS adds to a folder or a zip. */
const CLUTTER = /(?:^|\/)(?:\.|__MACOSX\/)/;

/**
 * Reads a whole campaign from its files, keyed by their paths inside the folder, or throws a
 * `FolderError`. docs/campaign-format.md describes the folder.
 */
export function readCampaignFolder(folder: ReadonlyMap<string, Uint8Array>): CampaignContents {
  const files = new Map(
    [...folder]
      .map(([file, bytes]) => [file.replaceAll('\\', '/'), bytes] as const)
      .filter(([file]) => !CLUTTER.test(file))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  const { name, ruleSet, settings } = readManifest(files.get(MANIFEST));
  const prep = readRecords(files, rulesNamed(ruleSet));
  return fitRules({ name, ruleSet, settings, ...prep, ...readTable(files) });
}
