// An older export is brought up to date by the same upgrades as an older database.
import { isFields } from '@/lib/engine/fields';
import { mapInSteps, type Steps } from '../steps';
import { FORMAT_VERSION, upgraded } from '../stored-json';
import type { StoredKind } from '../upgrades';
import { FolderError } from './folder-error';
import type { Files } from './lists';
import { parseJson } from './parse-file';
import * as paths from './paths';
import { readText } from './text';

/** Where the stored kinds stand in a file. A list of one stands for every item, and `*` for every field. */
type Layout = StoredKind | [Layout] | { [field: string]: Layout };

const STATE: Layout = {
  now: 'now',
  party: 'party',
  progress: 'progress',
  nights: 'nights',
  rules: 'rules',
  clock: 'clock',
  delve: 'delve',
  fights: ['fight'],
  runs: ['run'],
  sites: ['site'],
};

const LAYOUTS = new Map<string, Layout>([
  [paths.STATE, STATE],
  [paths.FROZEN, { '*': 'frozen' }],
  [paths.HISTORY, [{ body: 'history' }]],
  [paths.VOID_HISTORY, [{ body: 'history' }]],
  [paths.LOG, [{ events: 'events' }]],
  [paths.SAVES, [{ summary: 'saveSummary', state: STATE }]],
  [paths.MORE_RECORDS, ['record']],
  [paths.BIN, [{ record: 'record', edits: [{ before: 'record', after: 'record' }] }]],
  [paths.VERSIONS, [{ record: 'record' }]],
]);

/** A file may have been edited by hand, so an upgrade can be handed anything. */
export function upgradedIn(file: string, kind: StoredKind, format: number, old: unknown): unknown {
  try {
    return upgraded(kind, format, old);
  } catch {
    throw new FolderError(file, `It does not fit format ${format}, which ${paths.MANIFEST} names.`);
  }
}

/** Whatever does not fit the layout is left for the file's reader to refuse. */
function upgradedBy(layout: Layout, file: string, format: number, old: unknown): unknown {
  if (typeof layout === 'string') return upgradedIn(file, layout, format, old);
  if (Array.isArray(layout)) {
    return Array.isArray(old) ? old.map((item) => upgradedBy(layout[0], file, format, item)) : old;
  }
  if (!isFields(old)) return old;
  const fields = Object.entries(old).map(([field, value]) => {
    const inner = Object.hasOwn(layout, field) ? layout[field] : layout['*'];
    return [field, inner ? upgradedBy(inner, file, format, value) : value];
  });
  return Object.fromEntries(fields);
}

/** The folder with its JSON in the present format. Markdown is upgraded as each record is read. */
export function* upgradingFiles(files: Files, format: number): Steps<Files> {
  if (format === FORMAT_VERSION) return files;
  const encoder = new TextEncoder();
  const upgrading = mapInSteps([...files], ([file, bytes]): [string, Uint8Array] => {
    const layout = LAYOUTS.get(file.replace(/-\d+\.json$/, '.json'));
    if (!layout) return [file, bytes];
    const old = parseJson(file, readText(file, bytes));
    return [file, encoder.encode(JSON.stringify(upgradedBy(layout, file, format, old)))];
  });
  return new Map(yield* upgrading);
}
