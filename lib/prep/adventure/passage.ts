import type { Nodes } from 'mdast';
import { paragraphsOf, textOfRuns, type NameOf } from '../markdown/plain-text';

/** A paragraph or a selection as a reader sees it. Adventures set their creatures in bold. */
export interface Passage {
  text: string;
  bold: string[];
}

export const LONGEST_NAME = 200;
export const LONGEST_LINE = 2000;

export function passagesOf(node: Nodes, nameOf: NameOf): Passage[] {
  return paragraphsOf(node, nameOf).map((runs) => {
    const bold = new Map<Nodes, string>();
    for (const { text, marks } of runs) {
      const mark = marks.find(({ type }) => type === 'strong' || type === 'recordLink');
      if (mark) bold.set(mark, (bold.get(mark) ?? '') + text);
    }
    return { text: textOfRuns(runs), bold: [...bold.values()] };
  });
}

/** One line of at most this length, cut between words. */
export function clipped(text: string, most: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= most) return line;
  const space = line.lastIndexOf(' ', most - 1);
  const kept = line.slice(0, space > most / 2 ? space : most - 1);
  return `${kept.replace(/\p{Surrogate}$/u, '')}…`;
}

export function withoutStop(text: string): string {
  return text.trim().replace(/[.:,;]$/, '');
}

const NUMBERS = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

const COUNTS = new Map([
  ...NUMBERS.map((word, index) => [word, index + 1] as const),
  ...Object.entries({ a: 1, an: 1, another: 1, pair: 2, couple: 2, trio: 3, dozen: 12 }),
  ...Object.entries({ thirty: 30, forty: 40, fifty: 50 }),
]);

/** "six", "6", "6x" or "pair". */
export function countOfWord(word: string): number | undefined {
  const digits = /^(\d{1,3})[x×]?$/.exec(word)?.[1];
  return digits ? Number(digits) : COUNTS.get(word.toLowerCase());
}
