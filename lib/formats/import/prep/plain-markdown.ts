// Takes out of a note what only Obsidian and its plugins can show, and says what that was.
import { capitalised } from '@/lib/engine/words';
import { linesWithCommentsApart } from '@/lib/prep/markdown/comments';
import type { Warning } from '../reading';

const FENCE = /^([>\s]*)(`{3,}|~{3,})\s*([\w-]*)/;
const PLUGINS =
  /^(?:dataview(?:js)?|tasks|query|leaflet|button|meta-bind[\w-]*|statblock|encounter(?:-table)?|chart|timeline|calendarium|base|excalidraw|tracker|zoommap)$/i;
const EMBEDDED_FILE =
  /!\[\[([^[\]|]{1,300}\.(?:png|jpe?g|gif|webp|svg|bmp|avif|pdf|mp[34]|wav|ogg|canvas|excalidraw|base))(?:[|#][^[\]]{0,100})?\]\]/gi;
const LINKED_PICTURE = /\[(!\[[^[\]]{0,300}\]\([^()]{1,600}\))\]\([^()]{1,600}\)/g;
const PICTURE = /!\[([^[\]]{0,300})\]\(([^()]{1,600})\)/g;
const INLINE_PLUGIN = /`(?:\$?=|(?:INPUT|VIEW|BUTTON)\[)[^`]{0,500}`|<%[^%]{0,500}%>/g;
const INLINE_DICE = /`dice(?:-mod)?: ?([^`]{1,200})`/g;
const CALLOUT = /^((?:> ?){1,8})\[!([\w-]+)(?:\|[^\]]{0,80})?\][+-]? *(.*)$/;
const SPOKEN = /^(?:read-?aloud|read|boxed(?:-?text)?|narration|quote|description)$/i;
const SAYS_SPOKEN = /^(?:read[ -]?aloud|boxed text)\W*$/i;
const OUR_CALLOUTS = /^(?:read-aloud|layer|cue)$/i;
const PAGE_BREAK = /^\\(?:page|column)(?:break)?\s*$/;

/** Any other callout is a sidebar, which a bold title keeps from being proposed as a read-aloud. */
function withoutCallout(line: string): string {
  const [, marks, kind = '', title = ''] = CALLOUT.exec(line) ?? [];
  if (!marks || OUR_CALLOUTS.test(kind)) return line;
  const ownTitle = SAYS_SPOKEN.test(title) ? '' : title;
  if (SPOKEN.test(kind)) return `${marks}[!read-aloud] ${ownTitle}`.trimEnd();
  return `${marks}**${title.replaceAll('*', '').trim() || capitalised(kind)}**\n${marks.trimEnd()}`;
}

function plainLine(line: string, report: (message: string) => void): string {
  const leftOut = (what: string): string => (report(`${what} is left out.`), '');
  return withoutCallout(line)
    .replace(PAGE_BREAK, '')
    .replace(EMBEDDED_FILE, (_, file) => leftOut(`The embedded file “${file}”`))
    .replace(LINKED_PICTURE, '$1')
    .replace(PICTURE, (_, alt: string, address: string) => {
      if (!/^https?:/i.test(address)) return leftOut(`The picture “${address.slice(0, 80)}”`) + alt;
      report('A picture on the web is not fetched. A link to it is kept.');
      return `[${alt || 'Picture'}](${address})`;
    })
    .replace(INLINE_DICE, '$1')
    .replace(INLINE_PLUGIN, (code) => leftOut(`A plugin’s field, ${code.slice(0, 60)},`))
    .replace(/<br ?\/?>/g, ' ')
    .replace(/ \^[\w-]{1,64}$/, '');
}

/** Homebrewery's boxed text becomes a quote. Its other blocks keep their words, and lose their layout. */
function withoutBraces(lines: readonly (string | null)[]): (string | null)[] {
  const open: string[] = [];
  return lines.map((line) => {
    if (line === null || /^\{\{pageNumber[^{}]*\}\}\s*$/.test(line)) return null;
    const styles = /^\{\{([\w,:%#.-]*)\s*$/.exec(line)?.[1];
    if (styles !== undefined) open.push(styles);
    if (styles !== undefined || (line.trim() === '}}' && open.pop() !== undefined)) return '';
    if (!open.at(-1)?.includes('descriptive')) return line;
    const title = /^#+ (.*)/.exec(line)?.[1];
    return title === undefined ? `> ${line}` : `\n###### ${title}\n`;
  });
}

/** Lines that are null have been taken already. */
export function plainMarkdown(lines: readonly (string | null)[]): {
  markdown: string;
  warnings: Warning[];
} {
  const kept: string[] = [];
  const warnings: Warning[] = [];
  let fence: { marks: string; keeps: 'code' | 'words' | 'nothing' } | undefined;

  linesWithCommentsApart(withoutBraces(lines).map((line) => line ?? '')).forEach(
    ({ text, index }) => {
      const report = (message: string): void => void warnings.push({ message, line: index + 1 });
      const [, , marks, language = ''] = FENCE.exec(text) ?? [];
      if (fence) {
        const { keeps } = fence;
        if (marks?.startsWith(fence.marks) && !language) fence = undefined;
        if (keeps === 'code') kept.push(text);
        else if (keeps === 'words') kept.push(fence ? plainLine(text, report) : '');
      } else if (marks && !text.slice(text.indexOf(marks) + marks.length).includes('`')) {
        const isPlugin = PLUGINS.test(language);
        // An admonition is prose in a fence.
        fence = { marks, keeps: isPlugin ? 'nothing' : /^ad-/.test(language) ? 'words' : 'code' };
        if (isPlugin) report(`A “${language}” block needs its plugin, and is left out.`);
        kept.push(fence.keeps === 'code' ? text : '');
      } else kept.push(plainLine(text, report));
    },
  );
  if (fence) warnings.push({ message: 'It ends inside a fenced block, and may be cut short.' });
  // Left open, a fence would swallow whatever came after it on the page.
  if (fence?.keeps === 'code') kept.push(fence.marks);
  return { markdown: kept.join('\n').trim(), warnings };
}
