import { describe, expect, it } from 'vitest';
import { boxesOf } from '.';
import { mergePages } from './merge-pages';

const page = (...blocks) => `${blocks.join('\n\n')}\n`;

describe('mergePages', () => {
  it.each([
    ['neighbouring blocks', ['a', 'b'], ['a2', 'b'], ['a', 'b2'], ['a2', 'b2'], false],
    ['two additions', ['a'], ['a', 'mine'], ['a', 'theirs'], ['a', 'theirs', 'mine'], false],
    ['a deletion beside an edit', ['a', 'b'], ['b'], ['a', 'b2'], ['b2'], false],
    ['one block changed by both', ['a'], ['mine'], ['theirs'], ['theirs', 'mine'], true],
    ['a block deleted and edited', ['a'], [], ['a2'], ['a2'], true],
  ])('joins %s', (_, base, mine, theirs, merged, keptBoth) => {
    const within = (blocks) => page('## One', ...blocks, '## Two');
    expect(mergePages(within(base), within(mine), within(theirs))).toEqual({
      markdown: within(merged),
      keptBoth,
    });
  });

  it('keeps each block under its heading, and both notes of a heading', () => {
    const base = page('## One', '## Two');
    const mine = page('## One', 'mine', '## Two · b');
    expect(mergePages(base, mine, page('## One', '## Two · a', 'theirs')).markdown).toBe(
      page('## One', 'mine', '## Two · a', 'Two · b', 'theirs'),
    );
  });

  it.each([
    ['renamed', ['## Past', 'h', '## People', 'p'], ['## Past', 'h', '## People', 'p2']],
    [
      'renamed round the edit',
      ['## History', 'h', '## Folk', 'p'],
      ['## History', 'h', '## Folk', 'p2'],
    ],
    [
      'inserted',
      ['top', '## History', 'h', '## New', 'n', '## People', 'p'],
      ['top', '## History', 'h', '## New', 'n', '## People', 'p2'],
    ],
    ['moved', ['## People', 'p', '## History', 'h'], ['## People', 'p2', '## History', 'h']],
  ])('keeps a section in its place when it is %s', (_, changed, merged) => {
    const base = page('## History', 'h', '## People', 'p');
    const edited = page('## History', 'h', '## People', 'p2');
    const expected = { markdown: page(...merged), keptBoth: false };
    expect(mergePages(base, page(...changed), edited)).toEqual(expected);
    expect(mergePages(base, edited, page(...changed))).toEqual(expected);
  });

  it('joins changes to different parts of one read-aloud', () => {
    const box = (title, words) => page('## One', `> [!read-aloud] ${title}\n> ${words}`, '^id');
    expect(mergePages(box('A', 'Rain.'), box('B', 'Rain.'), box('A', 'Hail.'))).toEqual({
      markdown: box('B', 'Hail.'),
      keptBoth: false,
    });
  });

  it('gives two wordings of a read-aloud different ids', () => {
    const box = (words) => page('## One', `> [!read-aloud]\n> ${words}`, '^id');
    const boxes = boxesOf(mergePages(box('Rain.'), box('Snow.'), box('Hail.')).markdown);
    expect(boxes.map(({ spoken }) => spoken)).toEqual(['Hail.', 'Snow.']);
    expect(boxes.map(({ id }) => id === 'id')).toEqual([true, false]);
  });
});
