import { describe, expect, it } from 'vitest';
import { findSite } from '../site';
import { keepPrep, keepRecords, rectangle } from '../testing/keep';
import { isRound, roundIn } from './outlines';
import { overlapsAmong } from './overlaps';
import { playersVersionProblem, rescaling } from './picture';

describe('a picture’s scale', () => {
  it('keeps outlines and passages on the same pixels, and leaves other levels alone', () => {
    const [gate, hall] = keepRecords().filter(({ kind }) => kind === 'room');
    const exits = [
      {
        id: 'in',
        toId: 'hall',
        path: [
          [6, 5.5],
          [9, 5.5],
        ],
      },
    ];
    const round = { ...hall, outline: roundIn(hall.outline) };
    const site = findSite(keepPrep({ ...gate, exits }, round), 'keep');
    const after = Object.fromEntries(
      rescaling(site, site.levels[0], 60).map(({ id, after }) => [id, after]),
    );
    expect(after.ground.squaresAcross).toBe(60);
    expect(after.gate.outline).toEqual(rectangle(3, 6, 6, 4.5));
    expect(after.gate.exits[0].path).toEqual([
      [9, 8.25],
      [13.5, 8.25],
    ]);
    expect(isRound(after.hall.outline)).toBe(true);
    expect(after.crypt).toBeUndefined();
  });
});

describe('a players’ version', () => {
  const map = { width: 3000, height: 2000 };

  it('may be of any size, give or take rounding', () => {
    expect(playersVersionProblem('bare.png', { width: 1000, height: 667 }, map)).toBeNull();
  });

  it('is refused by name if its proportions differ', () => {
    expect(playersVersionProblem('bare.png', { width: 3000, height: 2040 }, map)).toContain(
      'bare.png was not used. It is 3000 × 2040 and the map is 3000 × 2000',
    );
  });
});

describe('overlapping outlines', () => {
  const corner = [
    [0, 0],
    [8, 0],
    [8, 2],
    [2, 2],
    [2, 8],
    [0, 8],
  ];

  it.each([
    ['a shared corner', rectangle(0, 0, 4, 4), rectangle(3, 3, 4, 4), 1],
    ['one inside another', rectangle(0, 0, 40, 40), rectangle(3, 3, 1, 1), 1],
    ['a cross', rectangle(0, 3, 9, 1), rectangle(4, 0, 1, 9), 1],
    ['the same outline', corner, corner, 1],
    ['a shared wall', rectangle(0, 0, 4, 4), rectangle(4, 0, 4, 4), 0],
    ['a sliver down a wall', rectangle(0, 0, 4.1, 9), rectangle(4, 0, 4, 9), 0],
    ['a sliver along one', rectangle(0, 0, 9, 4.1), rectangle(0, 4, 9, 4), 0],
    ['a room in another’s crook', corner, rectangle(2, 2, 4, 4), 0],
    ['a room off the map', corner, [], 0],
  ])('%s', (_, one, other, pairs) => {
    expect(overlapsAmong([{ outline: one }, { outline: other }])).toHaveLength(pairs);
  });

  it('stops once it has found enough', () => {
    const heap = Array.from({ length: 50 }, () => ({ outline: corner }));
    expect(overlapsAmong(heap, 7)).toHaveLength(7);
  });
});
