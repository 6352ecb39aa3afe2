// The GM edits plain words. This carries the old text's emphasis and links over to the new.
import { diffArrays } from 'diff';
import type { Nodes, PhrasingContent } from 'mdast';
import { ownText, paragraphsOf, plainText, textOfRuns, type NameOf, type Run } from './plain-text';
import { parseTree } from './tree';
import { escapeText, textNodes, tidy, writeParagraphs } from './write-text';

type Marks = Run['marks'];

/** Past this many changed words the text is a new one, and comparing it would be slow. */
const MAX_CHANGED_WORDS = 2000;

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+|\n\n|[^]/gu) ?? [];
}

function sharedMarks(runs: readonly (Run | undefined)[]): Marks {
  return (runs[0]?.marks ?? []).filter((mark) => runs.every((run) => run?.marks.includes(mark)));
}

/** One run for each character. New words take the marks of those they replace, or stand among. */
function carryMarks(old: Run[], typed: string): Run[] {
  const spell = (text: string, marks: Marks): Run[] =>
    text.split('').map((letter) => ({ text: letter, marks }));
  const letters = old.flatMap(({ text, marks }) => spell(text, marks));
  const options = { maxEditLength: MAX_CHANGED_WORDS };
  const changes = diffArrays(wordsOf(textOfRuns(old)), wordsOf(typed), options);
  let position = 0;
  let replaced: Run[] = [];
  const carried = changes?.flatMap(({ value, added, removed }) => {
    const text = value.join('');
    if (added) {
      const around = replaced.length > 0 ? replaced : [letters[position - 1], letters[position]];
      return spell(text, sharedMarks(around));
    }
    const passed = letters.slice(position, position + text.length);
    position += text.length;
    replaced = removed ? passed : [];
    return removed ? [] : passed;
  });
  return carried ?? spell(typed, []);
}

function marked(mark: PhrasingContent, runs: Run[], nameOf: NameOf): PhrasingContent {
  if ('children' in mark) {
    const inner = runs.map(({ text, marks }) => ({ text, marks: marks.slice(1) }));
    return { ...mark, children: toInline(inner, nameOf) };
  }
  const text = textOfRuns(runs);
  if (text === ownText(mark, nameOf)) return mark;
  if (mark.type === 'recordLink') return { ...mark, shown: text };
  if (mark.type === 'image') return { ...mark, alt: text };
  return { type: 'inlineCode', value: text };
}

function toInline(letters: Run[], nameOf: NameOf): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let unmarked = '';
  for (let start = 0, end = 1; start < letters.length; start = end, end += 1) {
    const [mark] = letters[start]!.marks;
    // Emphasis cannot begin or end on a space, and a link cannot cross a line.
    if (!mark || letters[start]!.text.trim() === '') {
      unmarked += letters[start]!.text;
      continue;
    }
    while (letters[end]?.marks[0] === mark && letters[end]?.text !== '\n') end += 1;
    while (letters[end - 1]?.text.trim() === '') end -= 1;
    nodes.push(...textNodes(unmarked), marked(mark, letters.slice(start, end), nameOf));
    unmarked = '';
  }
  return [...nodes, ...textNodes(unmarked)];
}

function write(letters: Run[], nameOf: NameOf): string {
  let start = 0;
  const paragraphs = textOfRuns(letters)
    .split('\n\n')
    .map((text) => {
      const own = letters.slice(start, start + text.length);
      start += text.length + 2;
      return toInline(own, nameOf);
    });
  return writeParagraphs(paragraphs);
}

function withLinksOnly({ text, marks }: Run): Run {
  return { text, marks: marks.filter(({ type }) => type === 'recordLink' || type === 'link') };
}

/** Markdown for a node's text after the GM has changed its words to `typed`. */
export function retypeNode(node: Nodes, typed: string, nameOf: NameOf): string {
  const wanted = tidy(typed);
  const gap: Run = { text: '\n\n', marks: [] };
  const old = paragraphsOf(node, nameOf).flatMap((runs, index) => (index ? [gap, ...runs] : runs));
  const letters = carryMarks(old, wanted);
  // Markdown cannot spell every mix of emphasis and punctuation. The words matter most.
  for (const attempt of [letters, letters.map(withLinksOnly)]) {
    const markdown = write(attempt, nameOf);
    if (plainText(markdown, nameOf) === wanted) return markdown;
  }
  return escapeText(wanted);
}

export function retype(markdown: string, typed: string, nameOf: NameOf): string {
  return retypeNode(parseTree(markdown), typed, nameOf);
}
