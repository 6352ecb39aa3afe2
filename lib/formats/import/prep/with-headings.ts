import { isKeyed, purposeOf } from './headings';

const MARKDOWN = /^#{1,6} +\S|^---\s*$/m;
const LONGEST_HEADING = 60;

/** Text copied from a document has lost its headings. This marks the lines that read as one. */
export function withHeadings(text: string): string {
  if (MARKDOWN.test(text)) return text;
  const lines = text.trim().split(/\r\n?|\n/);
  const marked = lines.map((line, index) => {
    const words = line.trim().replace(/:$/, '');
    if (words === '' || words.length > LONGEST_HEADING || /[.!?,]$/.test(words)) return line;
    if (purposeOf(words) || isKeyed(words)) return `\n## ${words}\n`;
    return index === 0 ? `# ${words}\n` : line;
  });
  const body = marked.join('\n');
  return body.startsWith('# ') ? body : `# My adventure\n\n${body}`;
}
