import { describe, expect, test } from 'vitest';
import { partOf, withPart } from '@/lib/prep/document/part';
import { blocksOf, textOfNode } from '@/lib/prep/markdown';
import {
  addFeature,
  addToPart,
  movePart,
  partsBelow,
  removePart,
  withHeading,
} from './entry-edits';
import { everyPartOf, firstBoxOf, gistOf, partsOf } from './parts';

const CHAPEL = `Dark.

## At a glance

> [!read-aloud]
> Smoke stings your eyes.

^smoke

## Traps

## Features

* **Altar.** Warm.
  * A key inside.
* Dust

## Echoes

Every word returns.

## GM notes

Built by [[monk]].
`;

const names = (markdown) => partsOf({ markdown }).map(({ name }) => name);
const part = (markdown, name) => everyPartOf({ markdown }).find((one) => one.name === name);

test('parts come in the stored order, with the unheaded text and without the empty', () => {
  expect(names(CHAPEL)).toEqual(['', 'At a glance', 'Features', 'Echoes', 'GM notes']);
  expect(names('')).toEqual([]);
});

test('a gist has the names of features, and the parts with no column under notes', () => {
  expect(gistOf({ markdown: CHAPEL }, () => 'Odo')).toEqual({
    onEntry: '',
    box: 'Smoke stings your eyes.',
    checks: '',
    features: 'Altar · Dust',
    creatures: '',
    treasure: '',
    notes: 'Dark. · Echoes: Every word returns. · Built by Odo.',
  });
  expect(gistOf({ markdown: 'word '.repeat(99) }, () => '').notes).toMatch(/^.{120,140}…$/);
});

test('the box for coming in is never one that is kept for later', () => {
  const later = '## Development\n\n> [!read-aloud]\n> It wakes.\n\n^wakes\n\n';
  expect(firstBoxOf({ markdown: later })).toBeUndefined();
  expect(firstBoxOf({ markdown: later + CHAPEL })?.id).toBe('smoke');
});

describe('adding', () => {
  test.each([
    ['On entry', 1],
    ['Checks', 2],
    ['Treasure', 4],
    ['Smells', 4],
  ])('%s goes in at its proper place, as the editor would put it', (name, place) => {
    const added = addToPart(CHAPEL, name, 'New.');
    expect(names(added).indexOf(name)).toBe(place);
    expect(withPart(CHAPEL, { slot: name, slotsBelow: partsBelow(name) }, 'New.')).toBe(added);
  });

  test('an empty part is filled, and gets no second heading', () => {
    expect(withHeading(CHAPEL, 'traps')).toBe(CHAPEL);
    expect(addToPart(CHAPEL, 'Traps', 'A pit.')).toContain('## Traps\n\nA pit.\n\n## Features');
  });

  test('a feature joins the list, with its finds nested and its links made', () => {
    const feature = { name: 'Font', seen: 'Dry.', closer: 'A ring\n\nOdo hid it' };
    expect(addFeature(CHAPEL, feature, [{ id: 'monk', name: 'Odo' }])).toContain(
      '* Dust\n* **Font.** Dry.\n  - A ring\n  - [[monk]] hid it\n\n## Echoes',
    );
  });

  test('what is typed for a feature stays text', () => {
    const added = addFeature('', { name: '*x*', seen: '[[a]] <b>', closer: '## Loot\n1. one' });
    expect(names(added)).toEqual(['Features']);
    expect(textOfNode(blocksOf(added)[0].node)).toBe('*x*. [[a]] <b>\n\n## Loot\n\n1. one');
    expect(addFeature(CHAPEL, { name: '', seen: '', closer: '' })).toBe(CHAPEL);
  });
});

describe('moving and removing', () => {
  test('a part moves whole, and moving it back restores every byte', () => {
    const moved = movePart(CHAPEL, part(CHAPEL, 'GM notes'), part(CHAPEL, 'At a glance'));
    expect(names(moved)).toEqual(['', 'GM notes', 'At a glance', 'Features', 'Echoes']);
    expect(movePart(moved, part(moved, 'GM notes'), part(moved, 'Echoes'))).toBe(CHAPEL);
  });

  test('no move puts one part inside another', () => {
    expect(movePart(CHAPEL, part(CHAPEL, 'Echoes'), part(CHAPEL, ''))).toBe(CHAPEL);
    const unclosed = '## Traps\n\nA pit.\n\n## Play\n\n```\nriddle\n';
    expect(movePart(unclosed, part(unclosed, 'Play'), part(unclosed, 'Traps'))).toBe(unclosed);
  });

  test('removing takes the heading too', () => {
    const without = removePart(CHAPEL, part(CHAPEL, 'Echoes'));
    expect(without).toBe(CHAPEL.replace('## Echoes\n\nEvery word returns.\n\n', ''));
  });
});

test.each([
  'Zero\n\n## Traps\n\nOne\n\n##\n\nTwo\n\n## traps\n\nThree\n',
  '##\n\nOne\n\n##\n\nTwo\n',
])('each part is edited by itself, whatever its heading: %j', (markdown) => {
  for (const { name, nth, blocks } of partsOf({ markdown })) {
    const scope = { slot: name, nth };
    const words = textOfNode(blocks[0].node);
    expect(partOf(markdown, scope).text).toBe(words);
    expect(withPart(markdown, scope, 'New')).toBe(markdown.replace(words, 'New'));
  }
});
