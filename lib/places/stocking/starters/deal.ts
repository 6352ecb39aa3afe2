// Shares the lines of a tag among the sections that have it.
import { capitalised, sameName } from '@/lib/engine/words';
import type { Tag } from '@/lib/prep/records/front';
import { shuffled } from '@/lib/dice/choose';
import type { Hand } from './order';
import type { StarterText } from './text-schema';
import { GENERAL, TEXTS } from './texts';

export function textOfTag(tag: Tag): StarterText | undefined {
  return Object.entries(TEXTS).find(([name]) => sameName(name, tag.name))?.[1];
}

/** The line with the GM's name for the god or the faith in it. */
export function named(line: string, tag: Tag): string {
  const name = tag.detail || (textOfTag(tag)?.unnamed ?? '');
  return capitalised(line.replaceAll('{name}', () => name));
}

/** The first of each list, then the second of each, and so on. */
export function inTurn<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  const rounds = Array.from({ length: longest }, (_, round) =>
    lists.flatMap((list) => list.slice(round, round + 1)),
  );
  return rounds.flat();
}

/** How many of the level's other sections hold this line. */
export function wearOf({ neighbours }: Hand, line: string): number {
  return neighbours.filter(({ lines }) => lines.has(line)).length;
}

type LinesOf = (text: StarterText, aspect: Tag['aspect']) => string[];

/**
 * This section's share of each tag's lines, topped up from the general ones. A line that another
 * section holds comes last of all.
 */
export function deal(hand: Hand, count: number, of: LinesOf): string[] {
  const { tags, neighbours, dice } = hand;
  const isFree = (line: string): boolean => wearOf(hand, line) === 0;
  const natureFirst = tags.toSorted((one, other) => one.aspect.localeCompare(other.aspect));
  const piles = natureFirst.map((tag) => {
    const text = textOfTag(tag);
    const lines = shuffled(dice, text ? of(text, tag.aspect) : []).map((line) => named(line, tag));
    const free = lines.filter(isFree);
    const waiting = neighbours
      .filter((other) => other.tags.some(({ name }) => sameName(name, tag.name)))
      .filter((other) => !lines.some((line) => other.lines.has(line)));
    return { lines, free, share: free.slice(0, Math.ceil(free.length / (waiting.length + 1))) };
  });
  const general = shuffled(dice, of(GENERAL, 'nature'));
  const bestFirst = [
    ...inTurn(piles.map(({ share }) => share)),
    ...general.filter(isFree),
    ...inTurn(piles.map(({ free }) => free)),
    ...inTurn([...piles.map(({ lines }) => lines), general]),
  ];
  return [...new Set(bestFirst)].slice(0, count);
}
