// Stat blocks are seldom valid Markdown: each tool has a dialect, and a paste has none. A Markdown
// parser would join their lines and read their asterisks, so the marks are taken off line by line.
import { lookUp } from '@/lib/engine/fields';
import { capitalised } from '@/lib/engine/words';

const ENTITIES: Record<string, string> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  '#39': "'",
  rsquo: '’',
  ndash: '–',
  mdash: '—',
  minus: '−',
  times: '×',
  shy: '',
  nbsp: ' ',
  ensp: ' ',
  emsp: ' ',
  thinsp: ' ',
};

/** Without its HTML comments, and with every line where it was. */
export function withoutComments(text: string): string {
  const [first = '', ...others] = text.split('<!--');
  const kept = others.map((part) => {
    const end = part.indexOf('-->');
    return end < 0 ? part : part.slice(0, end).replace(/[^\n]/g, '') + part.slice(end + 3);
  });
  return first + kept.join('');
}

/** Without links, pictures, HTML, dice buttons and Homebrewery's spans. Emphasis stays. */
export function withoutLinks(text: string): string {
  return text
    .replace(/!\[\[[^[\]]{0,300}\]\]|!\[[^[\]]{0,300}\]\([^()]{0,600}\)/g, '')
    .replace(/\[\[(?:[^[\]|]{0,300}\|)?([^[\]|]{0,300})\]\]/g, '$1')
    .replace(/\[([^[\]]{0,300})\]\((?!\d{1,2}d\d)(?:[^()]|\([^()]{0,60}\)){0,400}\)/g, '$1')
    .replace(/`dice:[^`]{0,80}\|text\(([^`()]{1,20})\)[^`]{0,40}`/g, '$1')
    .replace(/`dice:[^`]{1,80}` \(`?([+-]\d{1,2})`?( to hit)?\)/g, '$1$2')
    .replace(/`dice:[^`]{1,80}` \((`[^`]{1,40}`)\)/g, '$1')
    .replace(/`dice: ?([^`|]{1,60})[^`]{0,60}`/g, '$1')
    .replace(/<\/(?:t[dh]|d[dt])>/gi, ' ')
    .replace(/<\/?(?:b|strong)>/gi, '**')
    .replace(/<\/?(?:i|em)>/gi, '*')
    .replace(/<\/?[a-z][a-z\d-]{0,20}(?:[ /][^<>]{0,400})?>/gi, '')
    .replace(/\{\{[^\s{}]{0,200}|\}\}|\{[^{}:]{1,40}:[^{}]{1,200}\}/g, '')
    .replace(/&([a-z]{2,6}|#39);/g, (whole, name: string) => lookUp(ENTITIES, name) ?? whole);
}

export function withoutEmphasis(text: string): string {
  return text
    .replace(/\\([[\]().+#|-])/g, '$1')
    .replace(/\\?\*|`|(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d])/gu, '')
    .replace(/::/g, ' ')
    .replace(/-\u2010/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/ ,/g, ',')
    .trim();
}

/** What a reader would see, a line to each paragraph or item. */
export function plainWords(markdown: string): string {
  return markdown
    .split(/\n|<br ?\/?>/i)
    .map((line) => withoutEmphasis(withoutLinks(line.replace(/^[ >]{0,20}#{1,6} /, ''))))
    .filter(Boolean)
    .join('\n');
}

const MINOR_WORDS = /^(?:an?|and|as|at|by|for|from|in|into|of|on|or|the|to|with)$/;

/** A name typed all in capitals, or with none, gets a title's. Any other is left as it is. */
export function titled(name: string): string {
  const lower = name.toLowerCase();
  if (name !== lower && name !== name.toUpperCase()) return name;
  return lower.replace(/\p{L}[\p{L}'’]*/gu, (word, at: number) =>
    at > 0 && MINOR_WORDS.test(word) ? word : capitalised(word),
  );
}
