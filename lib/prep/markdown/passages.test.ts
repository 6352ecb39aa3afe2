import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitPassages } from './passages';
import { parseByPassage, parseWhole } from './tree';

const line = fc.constantFrom(
  ...['', '', '', '', 'Plain *words', 'end* here', '## Slot', '---', '===', '![[npc]]', '^box'],
  ...['- item', '  inside', '1. first', '    code', '\tTabbed', '> quote', '>', '> - deep'],
  ...['| a | b |', '| - | - |', '```', '> ~~~', '<div>', '[ref]: x', '\uFEFFmark', 'cr\r', '-'],
);

it('parses a page by passages exactly as it parses it whole', () => {
  const page = fc.array(line, { maxLength: 30, size: 'max' }).map((lines) => lines.join('\n'));
  fc.assert(
    fc.property(page, (markdown) => {
      expect(parseByPassage(markdown)).toEqual(parseWhole(markdown));
    }),
    { seed: 7, numRuns: 400 },
  );
});

it('keeps a loose list, and fenced code, in one passage', () => {
  expect(splitPassages('One\n\nTwo\n\n- a\n\n- b\n\n```\n\nThree\n```')).toEqual([
    'One\n\n',
    'Two\n\n- a\n\n- b\n\n',
    '```\n\nThree\n```',
  ]);
});

it('finds the end of fenced code wherever the parser does', () => {
  const fenced = fc.constantFrom(
    ...['', '', '', 'Words', '- item', '> quote', '```', '````', '~~~', '```js', '``` ', '```a`'],
    ...['  ```', '    ```', '- ```', '> ```', '~~~ `', '\t```', 'cr\r```'],
  );
  const page = fc.array(fenced, { maxLength: 20, size: 'max' }).map((lines) => lines.join('\n'));
  fc.assert(
    fc.property(page, (markdown) => {
      expect(parseByPassage(markdown)).toEqual(parseWhole(markdown));
    }),
    { seed: 7, numRuns: 400 },
  );
  expect(splitPassages('```\n\nOne\n```\n\nTwo\n\nThree')).toHaveLength(3);
});

it('refuses a list so long that parsing it would hold up the server', () => {
  expect(parseByPassage('- a\n'.repeat(10_000)).children[0].children).toHaveLength(10_000);
  expect(() => parseByPassage('- a\n'.repeat(10_001))).toThrow('10,000 items');
});
