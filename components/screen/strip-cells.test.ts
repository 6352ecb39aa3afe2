import { expect, test } from 'vitest';
import type { PublicCombatant } from '@/lib/screen/public-view';
import { cellsOf, lettersOf, rowsOf } from './strip-cells';

/** A capital is a hero and a small letter a kind of foe. "!" follows who is up, and "-" who is out. */
function orderOf(text: string) {
  return text.match(/\w[!-]?/g)!.map(([name, sign], place) => {
    const isHero = /[A-Z]/.test(name);
    return {
      name,
      side: isHero ? 'party' : 'foes',
      mark: isHero ? null : { letter: String(place) },
      isUp: sign === '!',
      isOut: sign === '-',
      plight: isHero && sign === '-' ? 'Fallen' : null,
    } as PublicCombatant;
  });
}

function stripOf(text: string) {
  const { rows, more } = cellsOf(orderOf(text));
  const cells = rows.map(({ entry }) => entry.members.map(({ name }) => name).join(''));
  return [cells.join(' '), more];
}

test.each([
  ['like foes who stand together share a cell', 'A!BjjjjjkkkCjjD', 'A B jjjjj kkk C jj D', 0],
  ['the fallen part nobody', 'A!jj-k-jB', 'A jj B', 0],
  ['a fallen hero keeps a cell', 'A!B-jjC', 'A B jj C', 0],
  ['until the living need it', 'A!B-jkCDEFG', 'A j k C D E F G', 0],
  ['heroes stay when foes do not fit', 'Aj!jkklmmnnBoCD', 'jj kk l mm B C D A', 3],
  ['a party of eight stays while a foe is up', 'ABCj!kDEFGH', 'j D E F G H A B C', 1],
])('%s', (_, order, cells, more) => {
  expect(stripOf(order)).toEqual([cells, more]);
});

test('sides that do not fit in one row have one each', () => {
  const sides = { up: 'The party', next: 'The foes' };
  const sizes = (text, terms) =>
    rowsOf({ order: orderOf(text), ...terms }).map(({ rows }) => rows.length);
  expect(sizes('A!B!C!D!E!F!G!H!jjkkkl', { sides })).toEqual([8, 3]);
  expect(sizes('A!B!jjk', { sides })).toEqual([4]);
  expect(sizes('A!BCDEFGHjjkkkl', {})).toEqual([9]);
});

test('a great mob shows the letter of whoever is up', () => {
  const { rows, more } = lettersOf(orderOf('jjjjjjjjj!jjj'));
  expect([rows.map(({ place }) => place), more]).toEqual([[8, 9, 10, 11, 0], 7]);
});
