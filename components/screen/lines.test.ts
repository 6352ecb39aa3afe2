import { describe, expect, test } from 'vitest';
import type { PublicCombatant } from '@/lib/screen/public-view';
import { listingOf } from './lines';

/** One character each: "@" is a hero, and a letter is a foe of that kind. */
function orderOf(kinds: string, { up = 0, out = [] } = {}) {
  return [...kinds].map(
    (name, place) =>
      ({
        name,
        side: name === '@' ? 'party' : 'foes',
        mark: name === '@' ? null : { letter: `${place}`, colour: place },
        isUp: place === up,
        isOut: out.includes(place),
      }) as PublicCombatant,
  );
}

function linesOf({ rows }) {
  return rows.map(({ entry }) => entry.members.map(({ name }) => name).join('')).join(' ');
}

describe("the TV's lines", () => {
  test('are one for each of eleven', () => {
    const listing = listingOf(orderOf('@gggggggggg'));
    expect([listing.rows.length, listing.columns]).toEqual([11, 1]);
  });

  test('fold look-alikes who stand together, but not a pair or heroes', () => {
    const listing = listingOf(orderOf('@@@ggggggg@gg'));
    expect([linesOf(listing), listing.columns]).toEqual(['@ @ @ ggggggg @ g g', 1]);
  });

  test('keep the exact order while two columns hold it', () => {
    const listing = listingOf(orderOf('gk'.repeat(10)));
    expect([listing.rows.length, listing.columns]).toEqual([20, 2]);
  });

  test('gather each kind beyond that, and follow the turn into it', () => {
    const listing = listingOf(orderOf(`${'gk'.repeat(11)}@`, { up: 5 }));
    expect(linesOf(listing)).toBe(`${'g'.repeat(11)} ${'k'.repeat(11)} @`);
    expect(listing.rows.map(({ entry }) => entry.isUp)).toEqual([false, true, false]);
  });

  test('do not count those who are out against the exact order', () => {
    const listing = listingOf(orderOf('gk'.repeat(11), { out: [3, 4] }));
    expect([listing.rows.length, listing.out]).toEqual([20, 2]);
  });

  test('keep every hero when there is no room for all, and count the rest', () => {
    const listing = listingOf(orderOf('abcdefghijklmnopqrstuvwwww@@', { up: 1 }));
    expect(linesOf(listing)).toBe('b c d e f g h i j k l m n o p q r s @ @');
    expect(listing.more).toBe(8);
  });
});
