import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import known from '@/vectors/fifth.json';
import { checkVector } from './check-vector';
import { readVectors } from './read-vectors';

const folder = mkdtempSync(path.join(tmpdir(), 'vectors-'));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(contents) {
  const file = path.join(folder, 'cases.json');
  writeFileSync(file, contents);
  return file;
}

const fight = { kind: 'fifth.difficulty', given: { levels: [1], crs: ['1/4'] }, expect: { xp: 50 } };

test.each(known)('known answer %#: $kind', (vector) => {
  expect(checkVector(vector)).toBeNull();
});

test.each([
  [{ expect: { xp: 51 } }, 'fifth.difficulty: xp is 50, not 51'],
  [{ expect: { gold: 1 } }, 'fifth.difficulty: gold is undefined, not 1'],
  [{ expect: {} }, 'expect: nothing is expected'],
  [{ kind: 'constructor' }, 'unknown kind "constructor"'],
  [{ given: { levels: [1], crs: ['1/3'] } }, 'crs.0: not a challenge rating'],
])('a case with %j fails', (change, fault) => {
  expect(checkVector({ ...fight, ...change })).toBe(fault);
});

const text = JSON.stringify([fight]);

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file saved as %s reads the same', (_, bytes) => {
  expect(readVectors(saved(bytes))).toEqual([fight]);
});

test('a file with nothing to run says why', () => {
  expect(() => readVectors(path.join(folder, 'absent.json'))).toThrow('no such file');
  expect(() => readVectors(saved('[\n{'))).toThrow(/^it is not JSON.*$/);
  expect(() => readVectors(saved('{}'))).toThrow('should be a list');
  expect(() => readVectors(saved('[]'))).toThrow('no cases');
});
