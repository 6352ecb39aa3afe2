import { expect, test } from 'vitest';
import { keepPrep } from '@/lib/places/testing/keep';
import { findLinks } from './link-search';
import { couldBeName } from './markdown/mention';
import { worthListing } from './mentions';
import { placeShowing } from './page-showing';
import { castOf, linkWords } from './recap/public-names';
import { disguised } from './recap/true-names';
import { fieldTexts } from './record-text';
import { compareVersions } from './recovery/compare-versions';
import { goneBackTo } from './recovery/earlier-versions';
import { backlinksTo } from './references';
import { namesIn } from './session-prep';

const KEEP = keepPrep();
const edited = (id: string, fields: object) => ({ ...KEEP.get(id), ...fields });
const textOf = (id: string) =>
  fieldTexts(KEEP.get(id), namesIn(KEEP, ''))
    .map(({ text }) => text)
    .join('\n');

test.each([
  ['barr', 'barracks', ''],
  ['3', 'barracks', ''],
  ['3. Bar', 'barracks', ''],
  ['Great hall is cold', 'hall', ' is cold'],
  ['rook', 'keep', ''],
  ['guards', 'guards', ''],
])('@%s offers %s first', (typed, id, rest) => {
  expect(couldBeName(typed)).toBe(true);
  expect(findLinks([...KEEP.values()], typed)[0]).toMatchObject({ record: { id }, rest });
});

test("players hear a site's alias, and a room's name without its key", () => {
  const prep = keepPrep(edited('keep', { alias: 'the old ruin' }));
  expect(linkWords(prep, 'keep')).toBe('the old ruin');
  expect(linkWords(prep, 'keep', 'the gates of Rook Keep')).toBe('the gates of the old ruin');
  expect(linkWords(prep, 'barracks')).toBe('Barracks');
  expect(disguised('Keep clear of Rook Keep', castOf(prep))).toBe('Keep clear of the old ruin');
});

test("a group's member with an alias is masked in a recap", () => {
  const members = [{ id: 'line', creatureId: 'goblin', name: 'Snagg', alias: 'A cook' }];
  expect(disguised('Snagg fled', castOf(keepPrep(edited('guards', { members }))))).toBe(
    'A cook fled',
  );
});

test('a neighbour is a backlink only if its text says so', () => {
  const listed = (prep) => worthListing(backlinksTo(prep, 'hall'), 'hall').map(({ id }) => id);
  expect(listed(KEEP)).toEqual(['watch']);
  expect(listed(keepPrep(edited('gate', { markdown: 'Heard in [[hall]].' })))).toEqual([
    'gate',
    'watch',
  ]);
});

test('a room’s own hoard, and a stocking that rolled for it, are no backlinks', () => {
  const linking = [
    { kind: 'hoard', id: 'chest', roomId: 'hall' },
    { kind: 'stocking', id: 'rolled', preview: [{ roomId: 'hall' }] },
  ];
  expect(worthListing(linking, 'hall')).toEqual([]);
});

test('a check that stands in a room is read there', () => {
  const linking = [
    edited('gate', { markdown: 'See [[pit]].' }),
    edited('hall', { markdown: '![[pit]]' }),
  ];
  expect(placeShowing({ id: 'pit' }, linking).id).toBe('hall');
});

test('rooms and groups read as words, with no ids or coordinates', () => {
  expect(textOf('barracks').trim().split(/\n+/)).toEqual([
    '3',
    'Barracks',
    'plain',
    '5. Chapel · door · Stuck',
  ]);
  expect(textOf('watch')).toContain('5. Chapel\n3. Barracks\n2. Great hall');
  expect(textOf('priests')).toContain('Mostly stationary');
});

test("going back restores a room's words, and leaves it where it is on the map", () => {
  const present = KEEP.get('hall');
  const earlier = {
    ...present,
    key: '9',
    sectionId: 'deleted',
    outline: [],
    exits: [],
    markdown: 'Old.',
  };
  const restored = goneBackTo(earlier, present);
  expect(restored).toEqual({ ...present, markdown: 'Old.' });
  expect(compareVersions(restored, present, namesIn(KEEP), String)).toMatchObject([
    { label: 'Text' },
  ]);
});
