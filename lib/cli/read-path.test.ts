import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '@/lib/formats/import/read-dropped';
import { check } from './check';
import { convert } from './convert';
import { readFile, readFolder } from './read-path';

let scratch;
beforeEach(() => void (scratch = mkdtempSync(path.join(tmpdir(), 'tablewright-sizes-'))));
afterEach(() => rmSync(scratch, { recursive: true }), 60_000);

const ZIP = 'PK\x03\x04';

function fileOf(size, opening = 'Text', name = 'file') {
  const file = path.join(scratch, name);
  writeFileSync(file, opening);
  truncateSync(file, size);
  return file;
}

test('a file can be 50 MB and no more', async () => {
  expect(readFile(fileOf(MAX_FILE_BYTES)).length).toBe(MAX_FILE_BYTES);
  await expect(convert(fileOf(MAX_FILE_BYTES + 1), {})).rejects.toThrow('It is over 50 MB');
});

test('a zip can be larger, as on the import page', async () => {
  expect(readFile(fileOf(MAX_FILE_BYTES + 1, ZIP)).length).toBe(MAX_FILE_BYTES + 1);
  const zip = fileOf(500_000_001, ZIP, 'campaign.zip');
  await expect(convert(zip, {})).rejects.toThrow('A zip can be 500 MB at most.');
  expect(() => check(zip, {})).toThrow('500 MB at most.');
});

test('a folder can hold 20,000 files and folders and no more', async () => {
  mkdirSync(path.join(scratch, 'notes'));
  for (let n = 1; n < 20_000; n += 1) writeFileSync(path.join(scratch, 'notes', `${n}.md`), '');
  expect(readFolder(scratch).size).toBe(19_999);
  fileOf(0);
  await expect(convert(scratch, {})).rejects.toThrow('20,000 files and folders');
}, 120_000);

test('a folder of over 1 GB is refused', async () => {
  for (let n = 0; n < 20; n += 1) fileOf(50_000_000, 'Text', `${n}.md`);
  fileOf(1);
  await expect(convert(scratch, {})).rejects.toThrow('1 GB');
});

test("a campaign's folder can hold a picture as large as an export writes", () => {
  writeFileSync(path.join(scratch, 'tablewright.yaml'), 'format: 1\nname: A\nruleSet: fifth\n');
  fileOf(70_000_001, 'RIFF', 'map.webp');
  expect(() => check(scratch, {})).toThrow('A file can be 70 MB at most.');
});
