import fc from 'fast-check';
import { expect, test } from 'vitest';
import { backlinksTo, possibleReferencesOf, referencesOf } from './references';

const page = (markdown) => ({ kind: 'canon', id: 'page', name: 'Page', markdown });

test('a glance at the text misses no link that parsing it finds', () => {
  const scrap = fc.constantFrom(
    '[[a]]',
    '![[ b-2 ]]',
    '[[c|C]]',
    '[[d\\|D]]',
    '[',
    '`',
    '\n',
    '> ',
  );
  const property = fc.property(fc.array(scrap), (scraps) => {
    const record = page(scraps.join(''));
    expect(possibleReferencesOf(record)).toEqual(expect.arrayContaining(referencesOf(record)));
  });
  fc.assert(property, { seed: 1974, numRuns: 100 });
});

test('what only looks like a link is no backlink', () => {
  const records = new Map([['page', page('`[[a]]` and [[b]]')]]);
  expect(['a', 'b'].map((id) => backlinksTo(records, id).length)).toEqual([0, 1]);
});
