import { expect, test } from 'vitest';
import { mentionIn } from './find-tables';

test.each([
  ['@', { before: '', query: '' }],
  ['A pedlar with @odd tri', { before: 'A pedlar with', query: 'odd tri' }],
  ['3 gems @ 50 gp', null],
  ['pim@home', null],
])('the table sought at the end of %j', (text, mention) => {
  expect(mentionIn(text)).toEqual(mention);
});
