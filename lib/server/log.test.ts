import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { db } from './database/database';
import { newToken } from './entropy';
import { logFault } from './log';
import { makeGm, useTestDatabase } from './testing';

useTestDatabase();
afterEach(() => vi.restoreAllMocks());

// JSON.parse quotes only ten characters.
const SECRET = `z${newToken().replace(/\W/g, '').slice(0, 8)}`;

async function logOf(fail) {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const error = await (async () => fail())().then(expect.unreachable, (error) => error);
  logFault('A trial failed', error);
  return { entry: log.mock.calls.at(-1).join(), error };
}

const throwing = (error) => () => Promise.reject(error);

test.each([
  ['JSON.parse', () => JSON.parse(SECRET), 'SyntaxError: […] is not valid JSON'],
  ['zod', () => z.strictObject({}).parse({ [SECRET]: 1 }), 'ZodError'],
  ['V8', () => [][0][SECRET], 'TypeError: Cannot read properties of undefined […]'],
  ['an address', () => new URL(`postgresql://gm:${SECRET}@:x`), '(ERR_INVALID_URL)'],
  ['a file', () => readFileSync(`/none/${SECRET}`), '(ENOENT, open)'],
  ['Prisma', () => db().gm.count({ where: { loginEpoch: SECRET } }), 'Argument `loginEpoch`'],
  ['the database', () => db().$queryRawUnsafe(`SELECT ${SECRET}`), '(P2010, '],
  ['our own code', throwing(new Error(`No such room as ${SECRET}.`)), 'Error: No such room as […]'],
  ['a cause', throwing(new Error('Outer.', { cause: new Error(SECRET) })), 'caused by Error: […]'],
  ['lines like a stack', throwing(new Error(`x\n    at ${SECRET} (/a.js:1:1)`)), 'log.test.ts'],
  ['a string', throwing(SECRET), 'something other than an Error'],
])('a secret that is quoted by %s is left out', async (_, fail, kept) => {
  const { entry, error } = await logOf(fail);
  expect(`${error} ${error.cause} ${error.input}`.toLowerCase()).toContain(SECRET.toLowerCase());
  expect(entry.toLowerCase()).not.toContain(SECRET.toLowerCase());
  expect(entry).toContain(kept);
});

test('an entry has the time, a fixed message whole, and the stack', async () => {
  const { entry } = await logOf(throwing(new Error('The table has no lock.')));
  expect(entry).toMatch(
    /^\d{4}-\S+Z A trial failed: Error: The table has no lock\.\n {4}at .*log\.test\.ts:\d+/,
  );
});

test("a database's fault is named by its codes", async () => {
  const { cookie: _, ...data } = await makeGm(SECRET);
  const { entry } = await logOf(() => db().gm.create({ data }));
  expect(entry).toContain('(P2002, Gm, UniqueConstraintViolation');
  expect(entry).not.toContain(data.id);
});
