// A page saves itself every few words. These choose which of those saves its history keeps.
import { isWritten, type PrepRecord, type RecordOf } from '../records';

export const MAX_VERSIONS = 100;

const MINUTE = 60_000;
const PAUSE = 2 * MINUTE;
const LONGEST_GAP = 5 * MINUTE;
const NOTABLE_LOSS = 80;
const NEWEST_SPARED = 30;

export interface VersionInfo {
  revision: number;
  savedAt: number;
}

export interface EarlierVersion extends VersionInfo {
  record: PrepRecord;
}

/** How much of the old text lies between the start and the end that the two share. */
function lengthReplaced(old: string, next: string): number {
  const shorter = Math.min(old.length, next.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === next[head]) head += 1;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail += 1;
  return old.length - head - tail;
}

/** `lastKept` is the newest version that the history has. */
export function isWorthKeeping(
  old: EarlierVersion,
  next: PrepRecord,
  lastKept: VersionInfo | null,
  now: number,
): boolean {
  if (!isWritten(old.record) || !isWritten(next) || !lastKept) return true;
  return (
    old.record.markdown === next.markdown ||
    now - old.savedAt >= PAUSE ||
    old.savedAt - lastKept.savedAt >= LONGEST_GAP ||
    lengthReplaced(old.record.markdown, next.markdown) >= NOTABLE_LOSS
  );
}

/**
 * A full history gives up the version that stood for the shortest time, so that it still reaches
 * back to the first. `versions` are oldest first.
 */
export function versionToDrop(versions: readonly VersionInfo[]): VersionInfo | undefined {
  if (versions.length <= MAX_VERSIONS) return undefined;
  const spans = versions.map((version, index) => ({
    version,
    stoodFor: (versions[index + 1]?.savedAt ?? Infinity) - version.savedAt,
  }));
  return spans.slice(1, -NEWEST_SPARED).toSorted((a, b) => a.stoodFor - b.stoodFor)[0]?.version;
}

/** Its key, outline and exits must agree with its neighbours', which are not going back with it. */
function isPlacedText(record: PrepRecord): record is RecordOf<'room' | 'section'> {
  return record.kind === 'room' || record.kind === 'section';
}

/** Going back changes the GM's words. It never publishes or withdraws a recap by the way. */
export function goneBackTo(earlier: PrepRecord, present: PrepRecord): PrepRecord {
  if (earlier.kind === 'recap' && present.kind === 'recap') {
    return { ...earlier, published: present.published };
  }
  if (earlier.kind === 'session' && present.kind === 'session') {
    return { ...earlier, dismissed: present.dismissed };
  }
  if (earlier.kind === present.kind && isPlacedText(earlier) && isPlacedText(present)) {
    return { ...present, name: earlier.name, markdown: earlier.markdown };
  }
  return earlier;
}
