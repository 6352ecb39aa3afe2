import { expect, test } from 'vitest';
import { readTime, timeText } from './typed-time';

test.each([
  ['14:30', '14:30'],
  ['1430', '14:30'],
  ['930', '09:30'],
  [' 7 ', '07:00'],
  ['2.30 PM', '14:30'],
  ['12am', '00:00'],
  ['12 pm', '12:00'],
])('%j is %s', (typed, shown) => {
  expect(timeText(readTime(typed))).toBe(shown);
});

test.each(['', 'dusk', '24:00', '9:60', '9:5', '13 pm', '0 am', '-1'])('%j is no time', (typed) => {
  expect(readTime(typed)).toBeNull();
});
