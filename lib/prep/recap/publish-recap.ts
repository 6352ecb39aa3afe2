import type { PrepIndex } from '../records';
import type { Group } from '../records/group';
import type { Recap } from '../records/recap';
import type { GameSession } from '../records/session';
import { castOf } from './public-names';
import { publicMarkdown } from './public-tree';
import { disguised } from './true-names';

export type Snapshot = Omit<NonNullable<Recap['published']>, 'at'>;

const LONGEST_TITLE = 200;

/** What publishing would give the players now. `records` must hold all that the recap links to. */
export function snapshotOf(
  recap: Recap,
  session: GameSession,
  records: PrepIndex,
  restocked: readonly Group[] = [],
): Snapshot {
  const plain = `Session ${session.number}`;
  const name = disguised(session.name, castOf(records, restocked));
  const title = name === plain ? plain : `${plain} · ${name}`;
  return {
    title: title.slice(0, LONGEST_TITLE).trim(),
    markdown: publicMarkdown(recap.markdown, records),
  };
}

/** Judged by what players would read, so the way that a list is typed makes no difference. */
export function isUpToDate({ published }: Recap, snapshot: Snapshot): boolean {
  if (!published) return false;
  const markdown = publicMarkdown(published.markdown, new Map());
  return published.title === snapshot.title && markdown === snapshot.markdown;
}
