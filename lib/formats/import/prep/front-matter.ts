import { isFields } from '@/lib/engine/fields';
import { parseYaml } from '../parse-data';
import { Unreadable } from '../reading';

export interface FrontMatter {
  /** How many lines it takes up. */
  length: number;
  title: string;
  aliases: string[];
  labels: string[];
  /** Its other properties, as the items of a Markdown list. */
  lines: string[];
}

const NONE: FrontMatter = { length: 0, title: '', aliases: [], labels: [], lines: [] };
const LABELS = /^(?:tags?|type|category|kind|note_?type)$/i;
/** These tell Obsidian how to show a note, and say nothing of the game. */
const DISPLAY = /^(?:title|alias(?:es)?|obsidian\w+|cssclass(?:es)?|publish|permalink|banner\w*)$/i;

function wordsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsOf);
  if (isFields(value)) {
    return Object.entries(value).map(([key, inner]) => `${key} ${wordsOf(inner).join(', ')}`);
  }
  const words = String(value ?? '').replace(/\s+/g, ' ');
  return words.trim() ? [words.trim()] : [];
}

/** What cannot be read as properties is no front matter, and so stays in the text. */
export function frontMatterOf(lines: readonly string[]): FrontMatter {
  const isFence = (line = ''): boolean => line.trimEnd() === '---';
  const end = isFence(lines[0]) ? lines.findIndex((line, at) => at > 0 && isFence(line)) : -1;
  if (end < 0) return NONE;
  let fields: unknown;
  try {
    fields = parseYaml(lines.slice(1, end).join('\n'));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  if (!isFields(fields)) return NONE;
  const entries = Object.entries(fields).map(([key, value]) => ({ key, words: wordsOf(value) }));
  const under = (keys: RegExp): string[] =>
    entries.flatMap(({ key, words }) => (keys.test(key) ? words : []));
  return {
    length: end + 1,
    title: under(/^title$/i)[0] ?? '',
    aliases: under(/^alias(?:es)?$/i),
    labels: under(LABELS).flatMap((label) => label.toLowerCase().split(/[/,#]/)),
    lines: entries
      .filter(({ key, words }) => words.length > 0 && !DISPLAY.test(key) && !LABELS.test(key))
      .map(({ key, words }) => `- ${key}: ${words.join(', ')}`),
  };
}
