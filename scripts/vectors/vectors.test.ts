import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import fifth from '@/vectors/fifth.json';
import oddwater from '@/vectors/oddwater.json';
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

test.each([...fifth, ...oddwater])('known answer %#: $kind', (vector) => {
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

test('a plain number or a list is compared whole, and zero is an answer', () => {
  const given = { amount: 0, weak: true, resistant: false };
  expect(checkVector({ kind: 'oddwater.element', given, expect: 0 })).toBeNull();
  expect(checkVector({ kind: 'oddwater.element', given, expect: 1 })).toContain('is 0, not 1');
  const sides = { heroRoll: 7, foeRoll: 7, heroes: [1], foes: [2] };
  expect(checkVector({ kind: 'oddwater.order', given: sides, expect: ['f0'] })).toContain(
    'is ["f0","h0"], not ["f0"]',
  );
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
