import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as md from '.';

const PAGE = `## Opening · at dusk

> [!read-aloud] The *ferry*
> The rope is **wet**, and [[npc-1|the ferryman]]
> is gone. [[npc-1]] left a [note](https://example.com/secret).
>
> > [!layer] If Tam is along
> > Tam goes pale.
> > [!cue] [[check-1]] on boarding
>
> > [!note] He is hiding
> > under the jetty.

^ferry

## Scenes

![[scene-1]]
![[scene-2]]

- one
- two

## Rewards
`;

const nameOf = (id) => ({ 'npc-1': 'Old Bram' })[id] ?? 'gone';
const shape = (markdown) =>
  md.parsePage(markdown).map(({ name, blocks }) => [name, ...blocks.map(({ type }) => type)]);

describe('parsePage', () => {
  it.each([
    ['plain', PAGE],
    ['CRLF and a byte order mark', `\uFEFF${PAGE.replaceAll('\n', '\r\n')}`],
  ])('reads slots, blocks and their lines: %s', (_, page) => {
    expect(shape(page)).toEqual([
      ['Opening', 'readAloud'],
      ['Scenes', 'placed', 'placed', 'text'],
      ['Rewards'],
    ]);
    expect(md.parsePage(page)[0].note).toBe('at dusk');
    expect(md.blocksOf(page).map(({ line }) => line)).toEqual([3, 18, 19, 21]);
    expect(md.sourceOf(page, md.blocksOf(page)[2])).toBe('![[scene-2]]');
    expect(md.boxesOf(page)[0].cues).toEqual([{ checkId: 'check-1', words: 'on boarding' }]);
  });

  it('tells what is placed from what is linked', () => {
    expect(md.placedIds(PAGE)).toEqual(['scene-1', 'scene-2']);
    expect(md.linkedIds(`${PAGE}\n\`[[code]]\` \\[[escaped]]`)).toEqual([
      'npc-1',
      'check-1',
      'scene-1',
      'scene-2',
    ]);
  });

  it.each([
    ['quotes', '>'.repeat(500_000)],
    ['lists', `${'- '.repeat(200_000)}x`],
    ['indented lists', Array.from({ length: 70 }, (_, n) => `${'  '.repeat(n)}- x`).join('\n')],
    ['brackets', `${'!['.repeat(100_000)}x${'](a)'.repeat(100_000)}`],
    ['emphasis', `${'*a '.repeat(100_000)}${'b* '.repeat(100_000)}`],
    ['stars', `${'*'.repeat(100_000)}a${'*'.repeat(100_000)}`],
  ])('refuses %s nested past 64', (_, page) => {
    expect(() => md.parsePage(page)).toThrow('at most 64 deep');
  });

  it.each(['a* ', ']', '_* '])('refuses a paragraph with thousands of stray %s', (mark) => {
    expect(() => md.parsePage(mark.repeat(100_000))).toThrow('2,000 brackets');
  });

  it('accepts 64 levels, and plenty of emphasis side by side', () => {
    expect(md.plainText(`${'> '.repeat(64)}deep`)).toBe('deep');
    expect(md.plainText('**"a."** *b*, '.repeat(200))).toBe('"a." b, '.repeat(200).trim());
  });
});

describe('spokenText', () => {
  const box = 'The rope is wet, and the ferryman is gone. Old Bram left a note.';
  const wordsOf = (id, shown) => shown ?? nameOf(id);

  it('gives the box and the named layers, and nothing of the GM’s', () => {
    expect(md.spokenText(PAGE, 'ferry', [], wordsOf)).toEqual([box]);
    expect(md.spokenText(PAGE, 'ferry', ['If Tam is along'], wordsOf)).toEqual([
      box,
      'Tam goes pale.',
    ]);
    expect(md.spokenText(PAGE, 'ferry', []).join()).not.toMatch(/npc-1|example/);
    expect(md.spokenText(PAGE, 'other', [])).toBeNull();
  });

  it('finds a box whose id has no gap above it, or is missing', () => {
    expect(md.spokenText('> [!read-aloud]\n> Rain.\n^wet', 'wet', [])).toEqual(['Rain.']);
    const bare = '> [!read-aloud]\n> Rain.';
    expect(md.spokenText(`Moved.\n\n${bare}`, md.boxesOf(bare)[0].id, [])).toEqual(['Rain.']);
  });
});

describe('editing', () => {
  const sheet = { role: 'one-sheet', markdown: PAGE };

  it('rewrites only what it touches', () => {
    expect(md.setSlotNote(sheet, 'Scenes', 'any order')).toBe(
      PAGE.replace('## Scenes', '## Scenes · any order'),
    );
    expect(md.appendToSlot(sheet, 'NPCs', '![[a]]')).toBe(
      PAGE.replace('## Rewards', '## NPCs\n\n![[a]]\n\n## Rewards'),
    );
    expect(md.unplace(PAGE, 'scene-1')).toBe(PAGE.replace('![[scene-1]]\n', ''));
    const item = md.blocksOf(PAGE)[3].node.children[1].children[0];
    expect(md.retypeLine(PAGE, item, '# three', nameOf)).toBe(PAGE.replace('two', '\\# three'));
  });

  it.each([
    ['Ask [[npc-1]] *twice*.', 'Now ask Old Bram’s dog twice!', 'Now ask [[npc-1]]’s dog *twice*!'],
    ['Ask [[npc-1]].', 'Ask Young Bram.', 'Ask [[npc-1|Young Bram]].'],
    ['Ask [[npc-1]].', 'Ask!Old Bram', 'Ask\\![[npc-1]]'],
    ['A **very cold** night', 'A very, very cold night', 'A **very, very cold** night'],
    ['See [the map](https://a.b/c)', 'See the old map', 'See [the old map](https://a.b/c)'],
    ['*One two*', 'One\n\ntwo', '*One*\n\n*two*'],
  ])('keeps emphasis and links: %s', (before, typed, after) => {
    expect(md.retype(before, typed, nameOf)).toBe(after);
  });

  const SYNTAX = [
    ...['## Rewards', '![[x]]', '[[x|y]]', '> hi', '^id', '<script>', '[!cue]', '[!layer] x'],
    ...['```', '---', '===', '1.', '1)', '- ', '+', '| a |', ':-:', '&amp;', '&#35;', '    ', '\t'],
    ...['http://a.b/c_d', 'www.a.b', 'a@b.c', '[a](b)', '[x] ', '\n', '\n\n', ' ', 'a', ' · '],
    ...['Old Bram', 'rope', 'wet', '\u00A0', '\u2028', '\u{1D400}', ...'\\*_`~![]()#<>|:-'],
  ];
  const typedText = fc
    .array(fc.oneof(fc.constantFrom(...SYNTAX), fc.string({ maxLength: 3 })), { maxLength: 10 })
    .map((parts) => parts.join(''))
    .filter((text) => text.trim() !== '');
  const holds = (check) => fc.assert(fc.property(typedText, check), { seed: 7, numRuns: 300 });

  it('gives back a typed paragraph as typed, in the same slot', () => {
    holds((typed) => {
      const page = md.appendToSlot(sheet, 'Opening', md.escapeText(typed));
      const [[, ...added], ...rest] = md.parsePage(page).map(({ blocks }) => blocks);
      expect(added.every(({ node }) => node.type === 'paragraph')).toBe(true);
      expect(added.map(({ node }) => md.textOfNode(node)).join('\n\n')).toBe(md.tidy(typed));
      expect(rest.map((blocks) => blocks.length)).toEqual([3, 0]);
      expect(md.linkedIds(page)).toEqual(md.linkedIds(PAGE));
    });
  });

  it('gives back a typed note, and retyped words, as typed', () => {
    holds((typed) => {
      const page = md.setSlotNote(sheet, 'Scenes', typed);
      expect(md.parsePage(page)[1].note).toBe(md.oneLine(typed));
      expect(shape(page)).toEqual(shape(PAGE));
      const retyped = md.retype('*The **rope** is* `wet`, [[npc-1]]', typed, nameOf);
      expect(md.plainText(retyped, nameOf)).toBe(md.tidy(typed));
    });
  });

  it('gives back every part of a read-aloud as typed', () => {
    holds((typed) => {
      const [line, text] = [md.escapeLine(typed), md.escapeText(typed)];
      const box = {
        ...md.newBox('b', text, line),
        layers: [{ condition: md.oneLine(typed), spoken: text }],
        cues: [{ checkId: null, words: line }],
      };
      const page = md.replaceBlock(PAGE, md.blocksOf(PAGE)[0], md.writeBox(box));
      expect(shape(page)).toEqual(shape(PAGE));
      expect(md.boxesOf(page)).toEqual([box]);
      expect(md.spokenText(page, 'b', []).join('\n\n')).toBe(md.tidy(typed));
    });
  });
});
