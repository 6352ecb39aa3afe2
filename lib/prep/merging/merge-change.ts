import { isSame, type Change } from '../change';
import { mergePages } from '../markdown/merge-pages';
import { isWritten, type PrepRecord } from '../records';
import type { BookRecord } from '../records/book';
import { markdownSchema } from '../records/fields';
import { joinField } from './join-field';
import { doClash, mergeParts } from './merge-parts';

export interface Merged {
  record: PrepRecord | null;
  /** Fields that both sides changed. They hold the other side's value until the GM chooses. */
  disputed: string[];
  /** The record if the GM chooses this side, where that keeps the rest of the other side's work. */
  ifMine?: PrepRecord;
  /** What the GM should be told of how it came out. */
  outcome?: 'keptBoth' | 'notDeleted' | 'restored';
}

export function fieldOf(record: PrepRecord | null, field: string): unknown {
  return (record as Record<string, unknown> | null)?.[field];
}

function mergeFields(base: PrepRecord | null, mine: PrepRecord, theirs: PrepRecord): Merged {
  const record = { ...theirs };
  const mineWhereDisputed = {};
  let isJoined = false;
  for (const [field, value] of Object.entries(mine)) {
    const [was, there] = [fieldOf(base, field), fieldOf(theirs, field)];
    if (isSame(value, was) || isSame(value, there)) continue;
    const joined = isSame(there, was) ? { value } : joinField(theirs, field, was, value);
    if (joined) Object.assign(record, { [field]: joined.value });
    if (!joined) Object.assign(mineWhereDisputed, { [field]: value });
    else if ('ifMine' in joined) {
      Object.assign(mineWhereDisputed, { [field]: joined.ifMine });
      isJoined = true;
    }
  }
  const disputed = Object.keys(mineWhereDisputed);
  return { record, disputed, ...(isJoined && { ifMine: { ...record, ...mineWhereDisputed } }) };
}

/** Whether the rule set accepts a record. Two sound edits can add up to one chatter too many. */
export type Fits = (record: PrepRecord) => boolean;

function mergeBooks(base: BookRecord, mine: BookRecord, theirs: BookRecord, fits: Fits): Merged {
  const record = mergeParts(base, theirs, mine) as BookRecord;
  const ifMine = mergeParts(base, mine, theirs) as BookRecord;
  if (!fits(record) || !fits(ifMine)) return mergeFields(base, mine, theirs);
  const fields = ['name', 'body'] as const;
  const disputed = fields.filter((field) => doClash(base[field], mine[field], theirs[field]));
  return { record, disputed, ifMine };
}

/** Makes a change to a record that may have moved on since, losing nobody's words. */
export function mergeChange(
  { before, after, from }: Change,
  theirs: PrepRecord | null,
  fits: Fits = () => true,
): Merged {
  if (isSame(before, theirs) || isSame(after, theirs)) return { record: after, disputed: [] };
  if (isSame(before, after)) return { record: theirs, disputed: [] };
  if (!after) return { record: theirs, disputed: [], outcome: 'notDeleted' };
  if (!theirs) return { record: after, disputed: [], outcome: 'restored' };
  const start = from ?? before;
  if (start?.kind === 'book' && after.kind === 'book' && theirs.kind === 'book') {
    return mergeBooks(start, after, theirs, fits);
  }
  if (!isWritten(after) || !isWritten(theirs)) return mergeFields(before, after, theirs);
  const base = isWritten(before) ? before.markdown : '';
  const { markdown, keptBoth } = mergePages(base, after.markdown, theirs.markdown);
  // Two pages within the limit can add up to one past it, which the server would refuse.
  if (!markdownSchema.safeParse(markdown).success) return mergeFields(before, after, theirs);
  const merged = mergeFields(before, { ...after, markdown }, { ...theirs, markdown });
  return { ...merged, outcome: keptBoth ? 'keptBoth' : undefined };
}
