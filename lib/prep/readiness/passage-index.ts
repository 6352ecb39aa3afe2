import { addTo } from '@/lib/engine/grouping';
import { isWritten, type PrepIndex } from '../records';
import { hashOf } from './fingerprint';
import { sentencesOf, wordsOf } from './prose/sentences';
import { byText } from './remember';

/** Texts are compared by their runs of this many words. */
export const RUN_LENGTH = 5;
const FEWEST_WORDS = 7;

/** Lines that are no prose: headings, placed records, the heads of callouts, ids and tables. */
const NOT_PROSE = /^[> \t]*(?:#{1,6} |!\[\[|\[!|\^|\|).*$/gm;
const LINK = /\[\[([^[\]|\n]{1,200})[^[\]\n]{0,400}\]\]/g;

/** The Markdown is not parsed, so that pages which are not open cost next to nothing. */
const runsOfParagraph = byText((source): number[][] =>
  sentencesOf(source.replace(/^[> \t]*(?:[-*+] )?/gm, '').replace(LINK, '$1'))
    .map((sentence) => wordsOf(sentence.toLowerCase().replaceAll('’', "'")))
    .filter((words) => words.length >= FEWEST_WORDS)
    .map((words) =>
      words
        .slice(RUN_LENGTH - 1)
        .map((_, start) => hashOf(words.slice(start, start + RUN_LENGTH).join(' '))),
    ),
);

function paragraphsOf(markdown: string): string[] {
  return markdown
    .replace(NOT_PROSE, '')
    .split(/\n[> \t]*\n/)
    .map((paragraph) => paragraph.trim());
}

/** For each sentence that is long enough to matter, a hash of each run of its words. */
export function runsOf(markdown: string): number[][] {
  return paragraphsOf(markdown).flatMap((paragraph) => runsOfParagraph(paragraph));
}

interface Indexed {
  markdown: string;
  paragraphs: Set<string>;
  /** How often each run comes in those paragraphs. */
  counts: Map<number, number>;
}

/** Which records hold each run of words. An edit costs only the paragraphs that it changed. */
export class PassageIndex {
  private readonly holders = new Map<number, string[]>();
  private readonly indexed = new Map<string, Indexed>();

  holdersOf(run: number): readonly string[] {
    return this.holders.get(run) ?? [];
  }

  update(records: PrepIndex): void {
    for (const id of this.indexed.keys()) if (!records.has(id)) this.put(id, '');
    for (const record of records.values()) {
      if (isWritten(record) && record.kind !== 'note') this.put(record.id, record.markdown);
    }
  }

  private put(id: string, markdown: string): void {
    const before = this.indexed.get(id);
    if (before?.markdown === markdown) return;
    const paragraphs = new Set(paragraphsOf(markdown));
    const counts = before?.counts ?? new Map<number, number>();
    const count = (paragraph: string, step: 1 | -1): void => {
      for (const run of runsOfParagraph(paragraph).flat()) {
        const was = counts.get(run) ?? 0;
        counts.set(run, was + step);
        if (was === 0) addTo(this.holders, run, id);
        if (was + step > 0) continue;
        counts.delete(run);
        this.drop(run, id);
      }
    };
    for (const each of paragraphs) if (!before?.paragraphs.has(each)) count(each, 1);
    for (const each of before?.paragraphs ?? []) if (!paragraphs.has(each)) count(each, -1);
    this.indexed.set(id, { markdown, paragraphs, counts });
  }

  private drop(run: number, id: string): void {
    const others = this.holdersOf(run).filter((holder) => holder !== id);
    if (others.length > 0) this.holders.set(run, others);
    else this.holders.delete(run);
  }
}
