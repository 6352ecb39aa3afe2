import { listOf } from '@/lib/engine/words';
import { escapeLine, parseTree, spanOf, textOfNode } from '@/lib/prep/markdown';
import { writeRecordLink } from '@/lib/prep/markdown/record-link';
import { walk } from '@/lib/prep/markdown/tree';
import type { Warning } from '../reading';

export interface Target {
  id: string;
  name: string;
}

const MOST_NAMED = 8;

/** "People/Orla.md#Past" is the note "Orla". */
function noteName(target: string): string {
  const [path = '', heading = ''] = target.split(/[#^]/);
  return (path.split('/').at(-1) ?? '').replace(/\.md$/i, '').trim() || heading;
}

/** Links by name become links by id. One to a note that is not here becomes its words. */
export function withLinksById(
  markdown: string,
  find: (name: string) => Target | undefined,
): { markdown: string; warnings: Warning[] } {
  const missing = new Set<string>();
  const pieces: string[] = [];
  let [reached, tableEnd] = [0, 0];
  for (const node of walk(parseTree(markdown))) {
    const { start, end } = spanOf(node);
    if (node.type === 'table') tableEnd = end;
    const isToNote = node.type === 'link' && /^[^:]+\.md(?:#|$)/i.test(node.url);
    if (start < reached || !(node.type === 'recordLink' || isToNote)) continue;
    const name = noteName(node.type === 'link' ? node.url.replaceAll('%20', ' ') : node.target);
    const own =
      node.type === 'link'
        ? textOfNode({ type: 'paragraph', children: node.children })
        : node.shown;
    const words = own || name;
    const found = find(name);
    const shown = words === found?.name ? null : words;
    const link =
      found && writeRecordLink({ type: 'recordLink', target: found.id, shown, placed: false });
    if (!found && name) missing.add(`“${name}”`);
    const written = start < tableEnd ? link?.replace('|', '\\|') : link;
    pieces.push(markdown.slice(reached, start), written ?? escapeLine(words));
    reached = end;
  }
  const named = [...missing].slice(0, MOST_NAMED);
  if (missing.size > MOST_NAMED) named.push(`${missing.size - MOST_NAMED} more`);
  const message = `Links to ${listOf(named)} lead to nothing here, and are kept as words.`;
  return {
    markdown: pieces.join('') + markdown.slice(reached),
    warnings: missing.size > 0 ? [{ message }] : [],
  };
}
