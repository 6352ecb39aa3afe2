import { expect, test } from 'vitest';
import { publicBlocks } from './public-text';
import { inPages } from './text-pages';

const textOf = (blocks) => blocks.flatMap(({ runs }) => runs.map(({ text }) => text)).join('');

test('headings, lists and emphasis are kept, and HTML is only text', () => {
  const markdown = '## A\n\n***b*** <i>c</i> [d](javascript:x)\n\n3. e\n   - f';
  expect(publicBlocks(markdown)).toEqual([
    { kind: 'heading', runs: [{ text: 'A' }] },
    {
      kind: 'paragraph',
      runs: [{ text: 'b', isBold: true, isItalic: true }, { text: ' <i>c</i> ' }, { text: 'd' }],
    },
    { kind: 'item', runs: [{ text: 'e' }], depth: 0, number: 3 },
    { kind: 'item', runs: [{ text: 'f' }], depth: 1, number: null },
  ]);
});

test('paging loses no word, cuts between sentences, and ends no page on a heading', () => {
  const parts = [1, 30, 7, 200, 12, 3].map(
    (count) => `## Part\n\n${'The tide came **in** again. '.repeat(count)}`,
  );
  const blocks = publicBlocks(parts.join('\n\n'));
  const pages = inPages(blocks);
  expect(textOf(pages.flat())).toBe(textOf(blocks));
  for (const page of pages) {
    expect(textOf(page).length).toBeLessThan(950);
    expect(textOf(page).trim()).toMatch(/again\.$/);
  }
});

test('nothing at all is still one page', () => {
  expect(inPages([])).toEqual([[]]);
});
