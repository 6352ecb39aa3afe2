import { describe, expect, it } from 'vitest';
import type { PublicCombatant } from '@/lib/screen/public-view';
import { inSight } from './in-sight';

/** One letter each: "." is waiting, "U" is up, "x" is out, and "X" is out on their own turn. */
function sightOf(letters: string) {
  const order = [...letters].map(
    (letter) => ({ isUp: /[UX]/.test(letter), isOut: /x/i.test(letter) }) as PublicCombatant,
  );
  const { rows, ...rest } = inSight(order, { comfortable: 3, most: 4 });
  return { places: rows.map(({ place }) => place), ...rest };
}

describe('who is listed in a fight', () => {
  it('is everyone while there is room', () => {
    expect(sightOf('xU.')).toEqual({ places: [0, 1, 2], more: 0, out: 0 });
  });

  it('drops those who are out first', () => {
    expect(sightOf('.xUX..')).toEqual({ places: [0, 2, 4, 5], more: 0, out: 2 });
  });

  it('keeps someone who falls on their own turn', () => {
    expect(sightOf('.xX.')).toEqual({ places: [0, 2, 3], more: 0, out: 1 });
  });

  it('starts with whoever is up when not all fit, and runs round', () => {
    expect(sightOf('x.....U.')).toEqual({ places: [6, 7, 1, 2], more: 3, out: 1 });
  });
});
