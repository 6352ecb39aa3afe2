import { describe, expect, it } from 'vitest';
import { rectangle } from '../testing/keep';
import { boxBetween, isRound, outlineProblem, roundIn, withoutRepeats } from './outlines';
import { snap, snapBend } from './points';
import { frameOf, gripAt, pulled, withCornerToggled } from './reshape';

const hall = rectangle(2, 2, 6, 4);
const wedge = [
  [0, 0],
  [6, 0],
  [0, 6],
];

function drag(outline, from, to, isOnGrid = true) {
  return pulled(outline, gripAt(outline, from, 0.4), { from, to, isOnGrid });
}

describe('new shapes', () => {
  it('snap to the grid on a plan, and stay put on a picture', () => {
    expect(snap([2.4, -0.3], true)).toEqual([2, 0]);
    expect(snapBend([2.1, -0.3], true)).toEqual([2.5, -0.5]);
    expect(snap([2.41234, -0.3], false)).toEqual([2.412, -0.3]);
  });

  it('are the same whichever way they are dragged', () => {
    expect(boxBetween([8, 6], [2, 2])).toEqual(hall);
    expect(boxBetween([2, 6], [8, 2])).toEqual(hall);
  });

  it('a round room fills its box', () => {
    expect(frameOf(roundIn(hall))).toEqual(hall);
    expect(outlineProblem(roundIn(hall))).toBeNull();
  });

  it('a corner clicked twice counts once', () => {
    expect(
      withoutRepeats([
        [0, 0],
        [6, 0],
        [6, 0],
        [0, 6],
        [0, 0],
      ]),
    ).toEqual(wedge);
  });

  it.each([
    ['three corners', wedge.slice(1)],
    [
      'no floor',
      [
        [0, 0],
        [2, 2],
        [4, 4],
      ],
    ],
    [
      'cannot cross',
      [
        [0, 0],
        [5, 4],
        [5, 0],
        [0, 3],
      ],
    ],
    ['200 corners', Array.from({ length: 201 }, (_, x) => [x, x * x])],
  ])('are refused with "%s"', (words, outline) => {
    expect(outlineProblem(outline)).toContain(words);
  });
});

describe('pulling on a room', () => {
  it('moves it by whole squares on a plan, and freely on a picture', () => {
    expect(drag(hall, [5, 4], [7.3, 2.8])).toEqual(rectangle(4, 1, 6, 4));
    expect(drag(hall, [5, 4], [7.25, 2.5], false)).toEqual(rectangle(4.25, 0.5, 6, 4));
  });

  it('keeps a rectangle square-cornered, even dragged inside out', () => {
    expect(drag(hall, [8.1, 6.1], [10, 9])).toEqual(rectangle(2, 2, 8, 7));
    expect(drag(hall, [8, 6], [0, 1])).toEqual(rectangle(0, 1, 2, 1));
  });

  it('moves one corner of any other shape', () => {
    expect(drag(wedge, [6, 0], [7, 2])).toEqual([
      [0, 0],
      [7, 2],
      [0, 6],
    ]);
  });

  it('moves a straight wall only in or out', () => {
    expect(drag(hall, [8, 4], [11, 9])).toEqual(rectangle(2, 2, 9, 4));
    expect(drag(hall, [2, 4], [1, 9])).toEqual(rectangle(1, 2, 7, 4));
  });

  it('keeps a round room round', () => {
    const wider = drag(roundIn(hall), [8, 6], [11, 7]);
    expect(isRound(wider)).toBe(true);
    expect(frameOf(wider)).toEqual(rectangle(2, 2, 9, 5));
  });

  it('leaves a small room some floor to be moved by', () => {
    expect(gripAt(rectangle(0, 0, 1, 1), [0.5, 0.5], 2)).toEqual({ on: 'floor' });
    expect(gripAt(hall, [9, 4], 0.4)).toBeNull();
  });

  it('adds a corner to a side, and takes one away', () => {
    const toggle = (outline, at) => withCornerToggled(outline, gripAt(outline, at, 0.4), at, true);
    const added = toggle(hall, [4.8, 2.2]);
    expect(added).toEqual([
      [2, 2],
      [5, 2],
      [8, 2],
      [8, 6],
      [2, 6],
    ]);
    expect(outlineProblem(added)).toBeNull();
    expect(toggle(added, [5, 2])).toEqual(hall);
  });
});
