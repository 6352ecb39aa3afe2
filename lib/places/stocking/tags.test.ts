import { expect, test } from 'vitest';
import { retagged, tagNamed, tagsOf, withoutTag, withTag } from './tags';

const tomb = tagNamed('purpose', ' tomb ');
const divine = { ...tagNamed('nature', 'Divine'), detail: 'Orrin' };
const clocks = tagNamed('nature', 'Clockwork');
const level = { tags: [tomb, divine] };

test('a typed tag that is one of ours is spelt as ours', () => {
  expect([tomb.name, clocks.name]).toEqual(['Tomb', 'Clockwork']);
});

test.each([
  ['inherits', level.tags, [], []],
  ['adds', withTag(level.tags, clocks), [clocks], []],
  ['drops', withoutTag(level.tags, tomb), [], [tomb]],
  ['names another god', [tomb, { ...divine, detail: 'Ys' }], [{ ...divine, detail: 'Ys' }], []],
])('a section that %s stores only the difference', (_, wanted, tags, droppedTags) => {
  expect(retagged(level, wanted)).toEqual({ tags, droppedTags });
  expect(tagsOf(level, { tags, droppedTags })).toEqual(wanted);
});

test('a section that blanks its god has the level’s again', () => {
  expect(tagsOf(level, retagged(level, [tomb, { ...divine, detail: '' }]))).toEqual(level.tags);
});
