import type { CampaignContents } from '../../campaign-contents';
import { mapInSteps, within, type Steps } from '../../steps';
import { FORMAT_VERSION } from '../../stored-json';
import { ZIP_LIMITS } from '../../zip/limits';
import { writeList, type Files } from '../lists';
import * as paths from '../paths';
import { layOut } from './lay-out';
import { writeNote } from './write-note';
import { writeYaml } from './write-yaml';

/** Short of a zip's limit by enough for the bin's and the listed records' files, and for folders. */
const MAX_FILES = ZIP_LIMITS.entries - 1000;

const ABOUT = `# A Tablewright campaign. Open this folder in Obsidian, or zip it and import it in Tablewright.
# It holds no password, player link or undo step.
`;

type TextFile = [path: string, text: string];

export interface WrittenFolder {
  files: Files;
  /** How many records have no Markdown file, and are in `MORE_RECORDS`. */
  listedCount: number;
}

function* writeLists(lists: [path: string, items: readonly unknown[]][]): Steps<TextFile[]> {
  const written: TextFile[] = [];
  for (const [done, [path, items]] of lists.entries()) {
    const steps = writeList(path, items);
    written.push(...(yield* within(done / lists.length, (done + 1) / lists.length, steps)));
  }
  return written;
}

function* writeData(contents: CampaignContents): Steps<TextFile[]> {
  const { name, ruleSet, settings, state, frozen } = contents;
  return [
    [paths.MANIFEST, ABOUT + writeYaml({ format: FORMAT_VERSION, name, ruleSet, settings })],
    [paths.STATE, `${JSON.stringify(state, null, 2)}\n`],
    [paths.FROZEN, `${JSON.stringify(frozen, null, 2)}\n`],
    ...(yield* writeLists([
      [paths.HISTORY, contents.history],
      [paths.LOG, contents.log],
      [paths.SAVES, contents.saves],
      [paths.SLOTS, contents.slots],
      [paths.VOID_HISTORY, contents.voidHistory],
      [paths.VERSIONS, contents.versions],
    ])),
  ];
}

/** The files that `readCampaignFolder` reads back as this very campaign. */
export function* writingCampaignFolder(
  contents: CampaignContents,
  maxFiles = MAX_FILES,
): Steps<WrittenFolder> {
  const data = yield* within(0, 0.2, writeData(contents));
  const spokenFor = [...data.map(([path]) => path), paths.BIN, paths.MORE_RECORDS];
  const { notes, listed, links, pictures } = yield* within(
    0.2,
    0.4,
    layOut(contents, spokenFor, maxFiles),
  );
  const bin = contents.bin.map((binned) => ({
    ...binned,
    picture: pictures.get(binned.record.id),
  }));
  const archive = yield* within(
    0.4,
    0.5,
    writeLists([
      [paths.BIN, bin],
      [paths.MORE_RECORDS, listed],
    ]),
  );

  const encoder = new TextEncoder();
  const files = new Map<string, Uint8Array>();
  const add = ([path, text]: TextFile): unknown => files.set(path, encoder.encode(text));
  yield* within(0.5, 0.55, mapInSteps([...data, ...archive], add));
  yield* within(
    0.55,
    1,
    mapInSteps(notes, ({ record, path }) => add([path, writeNote(record, links)])),
  );
  for (const { id, bytes } of contents.images) files.set(pictures.get(id) ?? id, bytes);
  return { files, listedCount: listed.length };
}
