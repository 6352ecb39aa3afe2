import { expect, test } from 'vitest';
import { textOfBytes } from './decode';
import { challengeOf, wholeNumberOf } from './figures';

const CLEAN = 'Café “Olé” – 2\nflames';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(CLEAN)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['UTF-16', utf16(`\ufeff${CLEAN}`)],
  ['UTF-16, big end first', utf16(`\ufeff${CLEAN}`).swap16()],
  ['UTF-16 with no mark', utf16(CLEAN)],
  ['Windows-1252', Buffer.from('Caf\xe9\xa0\x93Ol\xe9\x94 \x96 2\r\nflames', 'latin1')],
  ['a PDF’s ligatures and soft hyphens', Buffer.from('Cafe\u0301 “Olé”\u00a0– 2\rﬂa\u00ad\nmes')],
])('%s reads the same as a clean file', (_, bytes) => {
  expect(textOfBytes(bytes)).toBe(CLEAN);
});

test.each([
  ['%PDF-1.7', 'It is a PDF'],
  ['\x89PNG\r\n', 'It is a picture'],
  ['abcd\x00\x01\x02', 'It is not a text file'],
  ['\xff\xfea\x00b', 'It is cut short'],
])('%j is refused by name', (bytes, cause) => {
  expect(() => textOfBytes(Buffer.from(bytes, 'latin1'))).toThrow(cause);
});

test('numbers are read as people and spreadsheets write them, and nothing else is', () => {
  const typed = ['1,100', '1 100', '−2', '+ 3', '12.0', 7];
  expect(typed.map(wholeNumberOf)).toEqual([1100, 1100, -2, 3, 12, 7]);
  expect(['1.5', '0.125', '1,10', '', '12 hp', 1.5].map(wholeNumberOf)).toEqual(
    Array(6).fill(undefined),
  );
  expect(['1/4', '0.25', '0,25', '¼', '1⁄4', 0.25].map(challengeOf)).toEqual(Array(6).fill(0.25));
  expect(['4-Jan', '1/3', '31', '', '0.3'].map(challengeOf)).toEqual(Array(5).fill(undefined));
});
