import { expect, it } from 'vitest';
import { fitted } from '@/components/ui/pan-zoom/pan-zoom-camera';
import { besideBoard, boardOf, withSignposts } from './signpost-bounds';

it.each([20, 400])('keeps a signpost in the frame at the edge of %i squares', (across) => {
  const frame = { width: 530, height: 320 };
  const post = { at: [0, 5], outward: [-1, 0], words: 'Down to 10' };
  const bounds = withSignposts({ left: 0, top: 0, right: across, bottom: 10 }, [post], frame);
  const { x } = fitted(bounds, frame, Infinity);
  expect(x).toBeGreaterThan(74);
  expect(x).toBeLessThan(85);
});

it.each([
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
])('keeps a digit off a signpost that points to %i, %i', (...outward) => {
  const post = { at: [0, 0], outward, words: 'Out' };
  const { left, top, right, bottom } = boardOf(post);
  const [x, y] = besideBoard(post, 18);
  const gap = Math.max(left - x, x - right, top - y, y - bottom) - 9;
  expect(gap).toBeCloseTo(2);
});
