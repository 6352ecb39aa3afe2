'use client';

import type { ReactElement } from 'react';
import { courseOf } from '@/lib/places/map/courses';
import { centreOf, directionTo, distance, legsOf, stepFrom } from '@/lib/places/map/shapes';
import { roundOf } from '@/lib/places/patrol';
import { canLeaveBy, farEnd, type Site } from '@/lib/places/site';
import type { Point, Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { DigitMark } from '../../map/digit-mark';
import { useMapView } from '../../map/map-view';
import { stepsFrom } from '../exits-for-groups';
import type { AtLarge } from '../group-words';

/** From one room's centre to the next, through their doors and along the passage. */
function walkOf(site: Site, from: Room, to: Room): Point[] {
  const way = site
    .waysOf(from.id)
    .find((each) => farEnd(each, from.id) === to && canLeaveBy(each, from.id));
  const course = way && courseOf(site, way);
  const between = course ? [course.from?.at ?? [], ...course.path, course.to?.at ?? []] : [];
  const points = between.filter((point): point is Point => point.length === 2);
  return [
    centreOf(from.outline),
    ...(way?.from === from ? points : points.toReversed()),
    centreOf(to.outline),
  ];
}

/** Pixels at each end of a walk that are left clear for the rooms' keys. */
const CLEAR = 20;

function startedLate([start, next, ...rest]: Point[]): Point[] {
  if (!start || !next) return [];
  const isShort = distance(start, next) <= CLEAR;
  return [isShort ? next : stepFrom(start, directionTo(start, next), CLEAR), next, ...rest];
}

function clearOfKeys(walk: Point[]): Point[] {
  return startedLate(startedLate(walk).toReversed()).toReversed();
}

/** An arrowhead on the last stretch, short of the room's key. */
function Arrow({ walk }: { walk: Point[] }): ReactElement | null {
  const leg = legsOf(walk).at(-1);
  if (!leg) return null;
  const [[x1, y1], [x2, y2]] = leg;
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return (
    <path
      d="M-7 -7L7 0L-7 7Z"
      transform={`translate(${x1 + (x2 - x1) * 0.35} ${y1 + (y2 - y1) * 0.35}) rotate(${degrees})`}
      className="fill-amber stroke-page stroke-[1.5]"
    />
  );
}

/** For the picked group, in pixels: a patrol's round, and the digit of each way out. */
export function PickedWays({ resident }: { resident: AtLarge }): ReactElement {
  const { site, level } = useDesk();
  const { scale } = useMapView();
  const inPixels = ([x, y]: Point): Point => [x * scale, y * scale];
  const isOnMap = (room: Room | undefined): room is Room =>
    room !== undefined && room.outline.length > 0 && site.levelOf(room) === level;

  const round = resident.post.mobility === 'patrol' ? roundOf(site, resident.post) : [];
  const walks = round.flatMap((id, place) => {
    const [from, to] = [site.room(id), site.room(round[(place + 1) % round.length])];
    return isOnMap(from) && isOnMap(to) && from !== to
      ? [walkOf(site, from, to).map(inPixels)]
      : [];
  });
  const line = walks.map((walk) => `M${clearOfKeys(walk).join('L')}`).join('');
  const steps = stepsFrom(site, resident.room).filter(({ to }) => isOnMap(to));

  return (
    <g aria-hidden className="pointer-events-none">
      <g fill="none" strokeLinecap="round" strokeLinejoin="round" strokeDasharray="1 9">
        <path d={line} className="stroke-page stroke-7" />
        <path d={line} className="stroke-amber stroke-4" />
      </g>
      {walks.map((walk, place) => (
        <Arrow key={place} walk={walk} />
      ))}
      {steps.map(({ digit, to }) => {
        const [x, y] = inPixels(centreOf(to.outline));
        return <DigitMark key={digit} digit={String(digit)} x={x + 38} y={y} />;
      })}
    </g>
  );
}
