// The editor's schema drops scripts, styles and images by itself. This mends what it would misread.

const WORD_LIST = /mso-list:\s*l\d+\s+level(\d+)/i;
const WORD_MARKER = '[style*="mso-list:ignore" i], [style*="mso-list: ignore" i]';
const BLOCKS =
  'p, div, h1, h2, h3, h4, h5, h6, ul, ol, li, blockquote, pre, hr, table, tbody, thead, tr, td, th';

/** Word writes a list as paragraphs, each with its marker typed in and its level in a style. */
function mendWordLists(page: Document): void {
  let lists: Element[] = [];
  for (const line of page.querySelectorAll('p[style*="mso-list" i]')) {
    const level = Number(WORD_LIST.exec(line.getAttribute('style') ?? '')?.[1]);
    if (!level) continue;
    const marker = line.querySelector(WORD_MARKER);
    const tag = /^\s*\w+[.)]/.test(marker?.textContent ?? '') ? 'OL' : 'UL';
    marker?.remove();
    lists = line.previousElementSibling === lists[0] ? lists.slice(0, level) : [];
    if (lists.length === level && lists.at(-1)?.tagName !== tag) lists.pop();
    if (lists.length < level) {
      const list = page.createElement(tag);
      const holder = lists.at(-1)?.lastElementChild;
      if (holder) holder.append(list);
      else line.before(list);
      lists.push(list);
    }
    lists
      .at(-1)
      ?.appendChild(page.createElement('li'))
      .append(...line.childNodes);
    line.remove();
  }
}

/** A table of one cell is a frame round some text. In any other, a cell holds one line. */
function mendTables(page: Document): void {
  for (const table of page.querySelectorAll('table')) {
    const cells = table.querySelectorAll('td, th');
    if (cells.length === 1) table.replaceWith(...cells[0]!.childNodes);
    else if (table.caption) {
      table.before(
        Object.assign(page.createElement('p'), { textContent: table.caption.textContent }),
      );
      table.caption.remove();
    }
  }
  for (const block of page.querySelectorAll(`:is(td, th) :is(${BLOCKS})`)) {
    block.replaceWith(...block.childNodes, ' ');
  }
}

/** A document made by DOMParser runs no script and fetches nothing. */
export function cleanHtml(html: string): string {
  if (html.includes('data-pm-slice')) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  const unwanted = 'script, style, img, svg, iframe, object, video, audio, template, noscript';
  for (const element of page.querySelectorAll(unwanted)) element.remove();
  mendWordLists(page);
  mendTables(page);
  // Word's empty lines, and Google Docs' between paragraphs, are only spacing.
  for (const gap of page.querySelectorAll('p, b[id^="docs-internal"] > br')) {
    if (!gap.textContent?.trim()) gap.remove();
  }
  return page.body.innerHTML;
}
