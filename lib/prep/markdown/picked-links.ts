import type { PhrasingContent } from 'mdast';
import { bracketedAtEnd, couldBeName } from './mention';
import { parseTree } from './tree';
import { writeParagraphs } from './write-text';

/** A record chosen with `@` in a plain field, where it stands as its name. */
export interface PickedLink {
  id: string;
  name: string;
  /** For a name from the library, which is no record: it is set in this, and not linked. */
  mark?: 'strong' | 'emphasis';
}

/** What has been typed since an `@` that begins a word. An address such as ada@example is no link. */
const MENTION = /(?<![\p{L}\p{N}@])@([^\n@]*)$/u;

export function mentionBefore(
  text: string,
  caret: number,
): { start: number; query: string } | null {
  const typed = text.slice(0, caret);
  const at = MENTION.exec(typed);
  const found = bracketedAtEnd(typed) ?? (at && { start: at.index, query: at[1] ?? '' });
  return found && couldBeName(found.query) ? found : null;
}

function startOfWord(text: string, name: string): number {
  const isLetter = (letter = ''): boolean => /[\p{L}\p{N}]/u.test(letter);
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    if (!isLetter(text[at - 1]) && !isLetter(text[at + name.length])) return at;
  }
  return -1;
}

/** Links the first place where the name stands as plain words. It alters `nodes`. */
function linkFirst(nodes: PhrasingContent[], picked: PickedLink): boolean {
  const { id, mark } = picked;
  return nodes.some((node, index) => {
    if (node.type === 'link' || node.type === mark) return false;
    if (node.type !== 'text') return 'children' in node && linkFirst(node.children, picked);
    // "Goblin" is picked, and then made "Goblins".
    const forms = (mark ? ['', 's', 'es'] : ['']).map((ending) => picked.name + ending);
    const name = forms.find((form) => startOfWord(node.value, form) >= 0) ?? picked.name;
    const at = startOfWord(node.value, name);
    if (at < 0) return false;
    const [before, after] = [node.value.slice(0, at), node.value.slice(at + name.length)];
    const link: PhrasingContent = mark
      ? { type: mark, children: [{ type: 'text', value: name }] }
      : { type: 'recordLink', target: id, shown: null, placed: false };
    const text = (value: string): PhrasingContent[] => (value ? [{ type: 'text', value }] : []);
    nodes.splice(index, 1, ...text(before), link, ...text(after));
    return true;
  });
}

/** Turns each picked name into a link, in Markdown that `escapeText` or `retype` has written. */
export function withLinks(markdown: string, picked: readonly PickedLink[]): string {
  if (picked.length === 0) return markdown;
  const paragraphs = structuredClone(parseTree(markdown).children).map((node) =>
    node.type === 'paragraph' ? node.children : [],
  );
  // "Hester Thrupp" must be linked before a "Hester" can take half of it.
  for (const link of picked.toSorted((a, b) => b.name.length - a.name.length)) {
    paragraphs.some((nodes) => linkFirst(nodes, link));
  }
  return writeParagraphs(paragraphs);
}
