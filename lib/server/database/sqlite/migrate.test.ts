import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Database from 'libsql';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { migrate } from './migrate';

let file;
beforeEach(() => {
  file = path.join(mkdtempSync(path.join(tmpdir(), 'tablewright-test-')), 'test.db');
});
afterEach(() => rmSync(path.dirname(file), { recursive: true }));

const first = {
  name: '1',
  sql: `CREATE TABLE party (id INTEGER PRIMARY KEY);
    CREATE TABLE hero (party INTEGER REFERENCES party ON DELETE CASCADE);
    INSERT INTO party VALUES (1);
    INSERT INTO hero VALUES (1);`,
};

/** How Prisma changes a table on SQLite. */
const remakeParty = {
  name: '2',
  sql: `PRAGMA foreign_keys=OFF;
    CREATE TABLE new_party (id INTEGER PRIMARY KEY, name TEXT);
    INSERT INTO new_party (id) SELECT id FROM party;
    DROP TABLE party;
    ALTER TABLE new_party RENAME TO party;
    PRAGMA foreign_keys=ON;`,
};

test('each migration is applied once', () => {
  expect(migrate(file, [first])).toEqual(['1']);
  expect(migrate(file, [first, remakeParty])).toEqual(['2']);
  expect(migrate(file, [first, remakeParty])).toEqual([]);
});

test("remaking a table keeps its children's rows", () => {
  migrate(file, [first]);
  migrate(file, [first, remakeParty]);
  const database = new Database(file);
  expect(database.prepare('SELECT party FROM hero').all()).toEqual([{ party: 1 }]);
  database.close();
});

test.each([
  ['a newer database', [], 'newer Tablewright'],
  ['an edited migration', [{ ...first, sql: `${first.sql} ` }], 'different copy'],
  ['a migration that fails', [first, remakeParty, { name: '3', sql: 'DROP TABLE nil' }], 'nil'],
  ['a migration that orphans rows', [first, { name: '2', sql: 'DELETE FROM party' }], 'parents'],
])('%s stops the start and leaves the file as it was', (_, migrations, words) => {
  migrate(file, [first]);
  const before = readFileSync(file);
  expect(() => migrate(file, migrations)).toThrow(words);
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a file that is no database is left as it was', () => {
  const text = 'Dear diary. '.repeat(100);
  writeFileSync(file, text);
  expect(() => migrate(file)).toThrow(/Cannot open the database .*not a database/);
  expect(readFileSync(file, 'utf8')).toBe(text);
});
