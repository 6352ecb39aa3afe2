import { expect, test } from 'vitest';
import { withPasted } from './pasted-rows';
import { newTable } from './row-edits';

function pasted(text) {
  let made = 0;
  const { dice, rows } = withPasted(newTable('t', 'T'), text, '', () => `p${++made}`);
  return [dice, ...rows.map((row) => `${row.from}-${row.to} ${row.text}`)];
}

test.each([
  ['a spreadsheet’s cells', 'd4\tResult\n1-3\t"2 rats,\nhungry"\n4\t"A ""closed"" sign"'],
  ['semicolons', 'd4;Result\r\n1-3;2 rats, hungry\n4;"A ""closed"" sign"\r\n'],
  ['quotes on every cell', '"d4","Result"\n"1-3","2 rats, hungry"\n"4","A ""closed"" sign"'],
  ['commas and no quoting', '1-3,2 rats, hungry\n4,A "closed" sign'],
  ['a code fence', '```tsv\n1-3\t2 rats, hungry\n4\tA "closed" sign\n```'],
])('a table with %s is read', (_, text) => {
  expect(pasted(text)).toEqual(['d4', '1-3 2 rats, hungry', '4-4 A "closed" sign']);
});

test('speech keeps its quotes, and a sum its thousands', () => {
  expect(pasted('1\t"Help!"\n2\t"Run!"')).toEqual(['d2', '1-1 "Help!"', '2-2 "Run!"']);
  expect(pasted('1,200 gp\n2,500 gp')).toEqual(['d2', '1-1 1,200 gp', '2-2 2,500 gp']);
});
