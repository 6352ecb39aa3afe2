import { expect, test } from 'vitest';
import { ROOM_LOOKS, type Point, type RoomLook } from '@/lib/prep/records/room';
import { cracks, flagstones } from './plan-floors';
import { inkDrawing } from './plan-inks';
import { roughened } from './plan-looks';

function square(left: number, size: number): Point[] {
  return [
    [left, 0],
    [left + size, 0],
    [left + size, size],
    [left, size],
  ];
}

function strokesOf(outline: Point[], look: RoomLook) {
  const layers = inkDrawing({ rooms: [{ outline, look }], passages: [], doorways: [] });
  return [...layers.values()].flatMap((paths) => [...paths.values()]).join('');
}

test('a cave keeps its shape when the whole plan is shifted', () => {
  const shiftedBack = roughened(square(17, 6)).map(([x, y]) => [expect.closeTo(x - 17), y]);
  expect(roughened(square(0, 6))).toEqual(shiftedBack);
});

test.each([flagstones, cracks])('wear stays on the floor, wherever the plan lies: %o', (wear) => {
  const pointsAt = (left: number) =>
    [...wear(square(left, 12)).matchAll(/([-\d.]+) ([-\d.]+)/g)].map(([, x, y]) => [
      Number(x) - left,
      Number(y),
    ]);
  const points = pointsAt(0);
  expect(points.length).toBeGreaterThan(0);
  expect(points.flat().filter((length) => length < 0 || length > 12)).toEqual([]);
  expect(pointsAt(17)).toEqual(points.map(([x, y]) => [expect.closeTo(x, 1), y]));
});

test.each(ROOM_LOOKS)('a %s room is inked in bounded, valid strokes at any size', (look) => {
  for (const size of [0, 0.2, 6, 10_000]) {
    const strokes = strokesOf(square(0, size), look);
    expect(strokes).not.toMatch(/NaN|Infinity/);
    expect(strokes.length).toBeLessThan(600_000);
  }
});
