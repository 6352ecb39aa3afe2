import { expect, test } from 'vitest';
import { fitted, shows, tethered, zoomed } from './pan-zoom-camera';

const frame = { width: 800, height: 600 };
const map = { left: -10, top: 0, right: 30, bottom: 20 };
const camera = fitted(map, frame);

test('a fitted map fills its frame one way and is centred the other', () => {
  expect(camera).toEqual({ x: 200, y: 100, scale: 20 });
  expect(shows(camera, map, frame)).toBe(true);
});

test('a zoom keeps the square under the pointer where it is, and has limits', () => {
  expect(zoomed(camera, 2, [300, 300], 5)).toEqual({ x: 100, y: -100, scale: 40 });
  expect(zoomed(camera, 0.01, [0, 0], 5).scale).toBe(5);
  expect(zoomed(camera, 100, [0, 0], 5).scale).toBe(160);
});

test('a map flung away leaves a corner in the frame', () => {
  expect(tethered({ x: 9999, y: -9999, scale: 20 }, map, frame)).toEqual({
    x: 940,
    y: -340,
    scale: 20,
  });
});
