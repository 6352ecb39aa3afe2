import { fromMarkdown } from 'mdast-util-from-markdown';
import { at, wordsOf } from '../values';

const TAG = /<\/?([a-z][a-z0-9]*)\b[^<>]*>/gi;
const BLOCKS = /^(?:p|div|br|hr|li|ul|ol|tr|table|section|blockquote|h[1-6]|dt|dd|details)$/i;
const ENTITY = /&#?[a-z0-9]{1,32};/gi;

/** Markdown has the entities of HTML, so its parser knows them all. */
function decoded(text: string): string {
  const known = new Map<string, string>();
  return text.replace(ENTITY, (entity) => {
    const letter = known.get(entity) ?? at(fromMarkdown(entity), 'children.0.children.0.value');
    known.set(entity, typeof letter === 'string' ? letter : ' ');
    return known.get(entity) ?? '';
  });
}

/** Closes the gaps and doubled stops that are left where tags and enrichers stood. */
export function tidied(text: string): string {
  return text
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n\s*/g, '\n')
    .replace(/ (?=[.,;:](?:\s|$))/g, '')
    .replace(/,{2,}/g, ',')
    .replace(/(?<!\.)\.\.(?!\.)/g, '.')
    .replace(/(?<=[a-z]:)(?=[+-]\d)/g, ' ')
    .trim();
}

/** A line for each paragraph. Enrichers are left as they are. */
export function textOfHtml(html: string): string {
  const flowed = /<(?:p|div|br|li)\b/i.test(html) ? html.replace(/\s+/g, ' ') : html;
  const text = flowed.replace(/<!--[^<>]*-->/g, '').replace(TAG, (_, tag: string) => {
    if (BLOCKS.test(tag)) return '\n';
    return /^t[dh]$/i.test(tag) ? ' ' : '';
  });
  return tidied(wordsOf(decoded(text)));
}
