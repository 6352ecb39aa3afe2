import { fitted, type Frame } from '@/components/ui/pan-zoom/pan-zoom-camera';
import type { Bounds } from '@/lib/places/map/drawing';
import type { Signpost } from '@/lib/places/map/exit-marks';
import { boundsOf, grown, rectangle } from '@/lib/places/map/shapes';
import type { Point } from '@/lib/prep/records/room';

/** In pixels. */
const CLEARANCE = 6;
const ROUNDS = 4;

/** In pixels from the point that it marks, whatever the scale. */
export function boardOf({ words, outward }: Signpost): Bounds {
  const [width, height] = [words.length * 6.2 + 12, 18];
  const [left, top] = [((outward[0] - 1) * width) / 2, ((outward[1] - 1) * height) / 2];
  return { left, top, right: left + width, bottom: top + height };
}

/** Where a square mark of this size stands clear of both the board and its passage, in pixels. */
export function besideBoard(post: Signpost, size: number): Point {
  const { left, top, right, bottom } = boardOf(post);
  const away = size / 2 + 2;
  const isSideways = Math.abs(post.outward[0]) > Math.abs(post.outward[1]);
  return isSideways ? [(left + right) / 2, top - away] : [right + away, (top + bottom) / 2];
}

/** Grown until no signpost is cut off. Growing shrinks the map and not them, so it takes a few goes. */
export function withSignposts(bounds: Bounds, posts: Signpost[], frame: Frame): Bounds {
  let wider = bounds;
  for (let round = 0; round < ROUNDS; round += 1) {
    const { scale } = fitted(wider, frame, Infinity);
    const corners = posts.flatMap((post) =>
      rectangle(grown(boardOf(post), CLEARANCE)).map(([x, y]): Point => [
        post.at[0] + x / scale,
        post.at[1] + y / scale,
      ]),
    );
    wider = boundsOf([...rectangle(bounds), ...corners]);
  }
  return wider;
}

/** Those that stand at these rooms, or all of them. */
export function postsAt(posts: Signpost[], roomIds?: ReadonlySet<string>): Signpost[] {
  if (!roomIds) return posts;
  return posts.filter(({ way }) => roomIds.has(way.from.id) || roomIds.has(way.to?.id ?? ''));
}
