import { expect, test } from 'vitest';
import { disguised, mentionsIn } from './true-names';

const CAST = [
  { name: 'Orla Venn', alias: 'The Widow' },
  { name: 'Orla Venn', alias: 'Veiled figure' },
  { name: 'The Nest', alias: 'Mr Foolscap' },
  { name: 'Lady Ida Crane', alias: 'Greycloak' },
  { name: 'Hob Crane', alias: '' },
  { name: 'Wat', alias: 'Old Wat' },
];

test.each([
  ['Tea with Orla Venn', 'Tea with The Widow'],
  ['Then Orla left. Venn’s Bargain', 'Then The Widow left. The Widow’s Bargain'],
  ['The Venn affair', 'The Widow affair'],
  ['The Nest wakes, so burn the Nest', 'Mr Foolscap wakes, so burn Mr Foolscap'],
  ['Lady Ida Crane, Lady Crane, Ida Crane', 'Greycloak, Greycloak, Greycloak'],
  ['Old Wat and Wat', 'Old Wat and Old Wat'],
])('%j is masked as %j', (text, masked) => {
  expect(disguised(text, CAST)).toBe(masked);
});

test.each([
  ['Supper with Tom Venn', 'Venn'],
  ["The Crow's Nest", 'Nest'],
  ['The Nest Egg', 'The Nest'],
  ['Mr. Venn', 'Venn'],
  ['Ada Venn-Smith', 'Venn'],
  ['Wat Tyler', 'Wat'],
  ['Ask for Crane', 'Crane'],
])('%j is left, with a doubt about %j', (text, words) => {
  expect(disguised(text, CAST)).toBe(text);
  expect(mentionsIn(text, CAST)).toMatchObject([{ words, isSure: false }]);
});

test.each(['Orlando', 'the Lady', 'Supper with Hob Crane', 'a nest', 'The Widow'])(
  '%j gives nobody away',
  (text) => expect(mentionsIn(text, CAST)).toEqual([]),
);
