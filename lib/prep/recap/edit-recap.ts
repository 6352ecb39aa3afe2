import type { RootContent } from 'mdast';
import { textOfNode } from '../markdown/plain-text';
import { parseTree, sourceOf, spanOf } from '../markdown/tree';
import { recapIdOf, recapSchema, type Recap } from '../records/recap';
import type { JottedNote } from '../records/note';
import { REWARDS_HEADING } from './draft-recap';

interface Passage {
  source: string;
  /** Without emphasis or links, so that a line made bold is still the same line. */
  words: string;
}

function passagesOf(markdown: string): Passage[] {
  return parseTree(markdown).children.map((node: RootContent) => ({
    source: sourceOf(markdown, spanOf(node)),
    words: textOfNode(node, (id) => id).trim(),
  }));
}

function joined(passages: readonly Passage[]): string {
  return passages.map(({ source }) => `${source}\n`).join('\n');
}

/** Two fights may be told in the same words, so each repeat is a line of its own. */
function keysOf(passages: readonly Passage[]): string[] {
  const counts = new Map<string, number>();
  return passages.map(({ words }) => {
    counts.set(words, (counts.get(words) ?? 0) + 1);
    return `${counts.get(words)} ${words}`;
  });
}

/**
 * Brings in the lines that are new since `drafted`, and takes out the untouched ones that no longer
 * hold. Whatever the GM wrote, changed or deleted stays so.
 */
export function mergeDraft(drafted: string, edited: string, fresh: string): string {
  const [old, mine, next] = [passagesOf(drafted), passagesOf(edited), passagesOf(fresh)];
  const [oldKeys, myKeys, nextKeys] = [keysOf(old), keysOf(mine), keysOf(next)];
  const lines = mine.map((passage, index) => ({ ...passage, key: myKeys[index] ?? '' }));
  const placeOf = (key: string): number => lines.findIndex((line) => line.key === key);

  next.forEach((passage, index) => {
    const key = nextKeys[index] ?? '';
    if (oldKeys.includes(key) || myKeys.includes(key)) return;
    // It goes before what follows it, since the GM's own words tend to go after a drafted line.
    const follower = nextKeys.slice(index + 1).find((later) => placeOf(later) >= 0);
    const isOpening = index === 0 && drafted !== '';
    const place = isOpening ? 0 : follower === undefined ? lines.length : placeOf(follower);
    lines.splice(place, 0, { ...passage, key });
  });

  const kept = lines.filter(
    ({ key, source }) => nextKeys.includes(key) || old[oldKeys.indexOf(key)]?.source !== source,
  );
  const isSame = kept.length === mine.length && lines.length === mine.length;
  return isSame ? edited : joined(kept);
}

/** A line with less than this of a drafted line's words is not taken for an edit of it. */
const LEAST_LIKENESS = 0.25;

/** The share of a drafted line's words that another line has. */
function likeness(drafted: Passage, line: Passage): number {
  const wordsOf = ({ words }: Passage): string[] =>
    words.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [before, now] = [wordsOf(drafted), wordsOf(line)];
  return before.filter((word) => now.includes(word)).length / Math.max(1, before.length);
}

/**
 * The source of each line that the GM made out of a drafted one which no longer holds. A merge
 * keeps such a line, perhaps beside its successor, and only the GM can say what it should become.
 */
export function supersededEdits(drafted: string, edited: string, fresh: string): string[] {
  const [old, mine] = [passagesOf(drafted), passagesOf(edited)];
  const [oldKeys, nextKeys] = [keysOf(old), keysOf(passagesOf(fresh))];
  const without = (lines: Passage[], others: Passage[]): Passage[] =>
    lines.filter(({ source }) => !others.some((other) => other.source === source));
  const own = without(mine, old);
  const pairs = without(old, mine)
    .flatMap((origin) => own.map((line) => ({ origin, line, share: likeness(origin, line) })))
    .filter(({ share }) => share >= LEAST_LIKENESS)
    .sort((a, b) => b.share - a.share);

  // The closest pairs are settled first, so that an edit is not blamed for a line that was deleted.
  const origins = new Map<Passage, Passage>();
  for (const { origin, line } of pairs) {
    if (!origins.has(line) && ![...origins.values()].includes(origin)) origins.set(line, origin);
  }
  return [...origins]
    .filter(([, origin]) => !nextKeys.includes(oldKeys[old.indexOf(origin)] ?? ''))
    .map(([line]) => line.source);
}

/** Those of these lines that the page still has, unchanged. */
export function linesStillIn(markdown: string, sources: readonly string[]): string[] {
  const lines = passagesOf(markdown).map(({ source }) => source);
  return sources.filter((source) => lines.includes(source));
}

export function blankRecap(sessionId: string): Recap {
  return recapSchema.parse({ kind: 'recap', id: recapIdOf(sessionId), sessionId });
}

/** A page that the GM has emptied gets the whole draft again. */
export function withDraft(recap: Recap, fresh: string): Recap {
  const isEmpty = recap.markdown.trim() === '';
  const markdown = isEmpty ? fresh : mergeDraft(recap.drafted, recap.markdown, fresh);
  return { ...recap, markdown, drafted: fresh };
}

/** A note goes at the end of the story, which is above the rewards. */
export function withNote(recap: Recap, note: JottedNote): Recap {
  const passages = passagesOf(recap.markdown);
  const rewards = passages.findLastIndex(({ source }) => source === REWARDS_HEADING);
  const place = rewards === -1 ? passages.length : rewards;
  return {
    ...recap,
    markdown: joined(passages.toSpliced(place, 0, ...passagesOf(note.markdown))),
    notesTaken: [...new Set([...recap.notesTaken, note.id])],
  };
}
