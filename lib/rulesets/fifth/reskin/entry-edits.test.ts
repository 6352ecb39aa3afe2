import { expect, test } from 'vitest';
import { improvise } from '../improvise';
import { entriesOf, entryChanges } from './entries';
import { freeName, keysOf, moved, putBack, removed, reworded } from './entry-edits';
import { renameInChanges } from './rename-changes';

const actions = [
  { name: 'Bite', text: 'It bites.' },
  { name: 'Kick', text: 'It kicks.' },
];
const toad = { ...improvise({ name: 'Toad', hp: 9, ac: 12, xp: 0 }), actions };
const bases = { block: toad, original: toad };
const spit = { name: 'Spit', text: 'The Wickling spits.' };
const entries = entriesOf(bases, 'actions');
const stored = (edited) => entryChanges(bases, 'actions', edited);

test("only what differs from the base's entry is stored", () => {
  expect(stored(reworded(entries, 1, { name: 'Stamp.', text: 'It kicks.' }))).toEqual([
    { base: 'Bite' },
    { base: 'Kick', name: 'Stamp' },
  ]);
});

test('putting back a removed or reworded entry leaves nothing to store', () => {
  const edited = removed(reworded(entries, 1, spit), 0);
  const reopened = entriesOf(bases, 'actions', stored(edited));
  expect(reopened).toMatchObject([{ name: 'Bite', isRemoved: true }, spit]);
  expect(stored(putBack(putBack(reopened, 0), 1))).toBeUndefined();
});

test("the GM's own entry is removed outright", () => {
  expect(stored(removed([...entries, spit], 2))).toBeUndefined();
});

test('an entry moves with its key, and stops at either end', () => {
  expect(keysOf(moved(entries, 0, 1))).toEqual(keysOf(entries).toReversed());
  expect([moved(entries, 0, -1), moved(entries, 1, 1)]).toEqual([entries, entries]);
});

test('a blank or taken name is mended, and the text is kept', () => {
  const named = (name) => reworded(entries, 1, { name, text: 'New.' })[1];
  expect(named('')).toMatchObject({ name: 'Kick', text: 'New.' });
  expect(named('bite')).toMatchObject({ name: 'bite 2', text: 'New.' });
  expect(freeName([{ name: 'Howl (1/Day)' }], 'Howl (1/Day)')).toBe('Howl 2 (1/Day)');
});

test("a new name reaches the GM's own text", () => {
  const to = { name: 'Grik', isProperName: true };
  expect(
    renameInChanges({ ac: 9, actions: [{ base: 'Bite' }, spit] }, { name: 'Wickling' }, to),
  ).toEqual({
    ac: 9,
    actions: [{ base: 'Bite' }, { name: 'Spit', text: 'Grik spits.' }],
  });
});
