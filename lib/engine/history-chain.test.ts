import { expect, test } from 'vitest';
import { walkChain } from './history-chain';

/** A row's id spells out its path: "abx" follows "ab". */
async function linkOf(id) {
  return { id, previousId: id.slice(0, -1) || null, depth: id.length };
}

test.each([
  ['ab', 'ab', [], []],
  ['ab', null, ['ab', 'a'], []],
  [null, 'ab', [], ['ab', 'a']],
  ['abc', 'ab', ['abc'], []],
  ['abc', 'axyz', ['abc', 'ab'], ['axyz', 'axy', 'ax']],
  ['a', 'x', ['a'], ['x']],
])('from %s to %s voids %j and revives %j', async (from, to, toVoid, toRevive) => {
  expect(await walkChain(from, to, linkOf)).toEqual({ toVoid, toRevive });
});

test('only the difference is read, however long the chain', async () => {
  const read = [];
  await walkChain('a'.repeat(900), 'a'.repeat(899), (id) => {
    read.push(id.length);
    return linkOf(id);
  });
  expect(new Set(read)).toEqual(new Set([900, 899]));
});
