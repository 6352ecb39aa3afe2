import type { CampaignContents } from '../campaign-contents';
import { finish, within, type Steps } from '../steps';
import { readArchive } from './archive';
import { fitSettings, fitState, rulesNamed } from './fit-rules';
import type { Files } from './lists';
import { readManifest } from './manifest';
import { isClutter, MANIFEST, STATE } from './paths';
import { readRecords } from './records';
import { readSaves } from './saves';
import { readTable } from './table';
import { upgradingFiles } from './upgrade-files';

export function* readingCampaignFolder(folder: Files): Steps<CampaignContents> {
  const given = new Map(
    [...folder]
      .map(([file, bytes]) => [file.replaceAll('\\', '/'), bytes] as const)
      .filter(([file]) => !isClutter(file))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  const { format, name, ruleSet, settings } = readManifest(given.get(MANIFEST));
  const files = yield* within(0, 0, upgradingFiles(given, format));
  const rules = rulesNamed(ruleSet);
  fitSettings(rules, settings);
  const { records, images } = yield* within(0, 0.7, readRecords(files, rules, format));
  const archive = yield* within(0.7, 0.8, readArchive(files, records));
  const table = yield* within(0.8, 0.95, readTable(files));
  const saved = yield* within(0.95, 1, readSaves(files, rules, table));
  return {
    name,
    ruleSet,
    settings,
    records,
    ...archive,
    images: [...images, ...archive.images],
    ...table,
    state: fitState(rules, STATE, table.state, table.frozen),
    ...saved,
  };
}

/**
 * Reads a whole campaign from its files, keyed by their paths inside the folder, or throws a
 * `FolderError`. docs/reference/campaign-format.md describes the folder.
 */
export function readCampaignFolder(folder: Files): CampaignContents {
  return finish(readingCampaignFolder(folder));
}
