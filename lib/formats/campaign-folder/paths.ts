export const MANIFEST = 'tablewright.yaml';

export const STATE = 'table/state.json';
export const FROZEN = 'table/frozen.json';
export const HISTORY = 'table/history.json';
export const LOG = 'table/log.json';
export const SAVES = 'table/saves.json';
export const SLOTS = 'table/slots.json';
export const VOID_HISTORY = 'table/void-history.json';

export const MORE_RECORDS = 'archive/records.json';
export const BIN = 'archive/bin.json';
export const VERSIONS = 'archive/versions.json';
export const BINNED_PICTURES = 'archive/pictures';

/** Obsidian's settings and bin, and what macOS adds to a folder or a zip. */
export function isClutter(file: string): boolean {
  return /(?:^|\/)(?:\.|__MACOSX\/)/.test(file);
}
