import { expect, test } from 'vitest';
import { ROOM_LOOKS, type Point, type RoomLook } from '@/lib/prep/records/room';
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

test.each(ROOM_LOOKS)('a %s room is inked in bounded, valid strokes at any size', (look) => {
  for (const size of [0, 0.2, 6, 10_000]) {
    const strokes = strokesOf(square(0, size), look);
    expect(strokes).not.toMatch(/NaN|Infinity/);
    expect(strokes.length).toBeLessThan(600_000);
  }
});
