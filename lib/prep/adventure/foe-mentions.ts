// Where a text names creatures, and how many it says there are.
import { diceProblem } from '@/lib/dice';
import { countOfWord, type Passage } from './passage';

export interface Mention {
  start: number;
  end: number;
}

const LONGEST_KIND = 4;
const WORD = /[\p{L}][\p{L}'’-]*/gu;
/** A count does not reach over these to the creature: "two doors and the **ogre**". */
const ENDS_PHRASE =
  /^(?:the|and|or|with|by|to|in|on|at|from|for|is|are|as|that|his|her|its|their|these|those|feet|ft|rounds?|minutes?|hours?|days?)$|[.,;:!?)]$/i;

/** A few words may stand between a count and its creature: "two drunken harbour guards". */
export function countBefore(before: string): string | undefined {
  const words = before.trimEnd().split(/\s+/).slice(-5).reverse();
  for (const [index, written] of words.entries()) {
    const word = written.replace(/^[("“]/, '').toLowerCase();
    if (/^\d?d\d{1,2}(?:\+\d)?$/.test(word) && !diceProblem(word)) return word;
    const count = countOfWord(word);
    if (count === 12 && word === 'dozen') {
      const dozens = words.slice(index + 1, index + 3);
      return String(/half/i.test(dozens.join()) ? 6 : 12 * (countOfWord(dozens[0] ?? '') ?? 1));
    }
    if (count) return String(count);
    if (ENDS_PHRASE.test(word)) return undefined;
  }
  return undefined;
}

export function boldMentions({ text, bold }: Passage): Mention[] {
  let reached = 0;
  return bold.flatMap((words) => {
    // The same words may stand earlier in plain type, where they have no count.
    const first = text.indexOf(words, reached);
    let start = first;
    const isCounted = (at: number): boolean =>
      countBefore(text.slice(Math.max(0, at - 80), at)) !== undefined;
    while (start >= 0 && !isCounted(start)) start = text.indexOf(words, start + words.length + 1);
    if (start < 0) start = first;
    if (start < 0 || words.trim().endsWith(':')) return [];
    reached = start + words.length;
    const [lead = ''] = /^\S+ /.exec(words) ?? [];
    const hasOwnCount = lead !== '' && countBefore(lead) !== undefined;
    return { start: start + (hasOwnCount ? lead.length : 0), end: reached };
  });
}

/** The longest runs of words that name a creature. */
export function plainMentions(text: string, isCreature: (name: string) => boolean): Mention[] {
  const words = [...text.matchAll(WORD)];
  const mentions: Mention[] = [];
  words.forEach(({ index: start }, place) => {
    if (start < (mentions.at(-1)?.end ?? 0)) return;
    const ends = words
      .slice(place, place + LONGEST_KIND)
      .map((last) => last.index + last[0].length);
    const end = ends.findLast((each) => isCreature(text.slice(start, each)));
    if (end) mentions.push({ start, end });
  });
  return mentions;
}

export function overlaps(one: Mention, other: Mention): boolean {
  return one.start < other.end && other.start < one.end;
}
