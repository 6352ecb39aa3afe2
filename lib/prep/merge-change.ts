import { isSame, type Change } from './change';
import { mergePages } from './markdown/merge-pages';
import { isWritten, type PrepRecord } from './records';

export interface Merged {
  record: PrepRecord | null;
  /** Fields that both sides changed. They hold the other side's value until the GM chooses. */
  disputed: string[];
  /** What the GM should be told of how it came out. */
  outcome?: 'keptBoth' | 'notDeleted' | 'restored';
}

export function fieldOf(record: PrepRecord | null, field: string): unknown {
  return (record as Record<string, unknown> | null)?.[field];
}

function mergeFields(base: PrepRecord | null, mine: PrepRecord, theirs: PrepRecord): Merged {
  const record = { ...theirs };
  const disputed: string[] = [];
  for (const [field, value] of Object.entries(mine)) {
    const [was, there] = [fieldOf(base, field), fieldOf(theirs, field)];
    if (isSame(value, was) || isSame(value, there)) continue;
    if (isSame(there, was)) Object.assign(record, { [field]: value });
    else disputed.push(field);
  }
  return { record, disputed };
}

/** Makes a change to a record that may have moved on since, losing nobody's words. */
export function mergeChange({ before, after }: Change, theirs: PrepRecord | null): Merged {
  if (isSame(before, theirs) || isSame(after, theirs)) return { record: after, disputed: [] };
  if (isSame(before, after)) return { record: theirs, disputed: [] };
  if (!after) return { record: theirs, disputed: [], outcome: 'notDeleted' };
  if (!theirs) return { record: after, disputed: [], outcome: 'restored' };
  if (!isWritten(after) || !isWritten(theirs)) return mergeFields(before, after, theirs);
  const base = isWritten(before) ? before.markdown : '';
  const { markdown, keptBoth } = mergePages(base, after.markdown, theirs.markdown);
  const merged = mergeFields(before, { ...after, markdown }, { ...theirs, markdown });
  return { ...merged, outcome: keptBoth ? 'keptBoth' : undefined };
}
