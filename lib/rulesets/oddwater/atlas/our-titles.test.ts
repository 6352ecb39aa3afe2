import { expect, test } from 'vitest';
import { OUR_BOOK_IDS, ourBook } from './our-books';
import { OUR_BOOK_TITLES } from './our-titles';

test('the titles are those of the books, in their order', () => {
  expect(OUR_BOOK_TITLES).toEqual(OUR_BOOK_IDS.map((id) => ({ id, name: ourBook(id).name })));
});
