import { useMemo, type ReactElement } from 'react';
import { doorwayIn } from '@/lib/places/map/courses';
import { exitMarksOf } from '@/lib/places/map/exit-marks';
import { centreOf } from '@/lib/places/map/shapes';
import type { Point, Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { partyDigits } from '../entry/exit-digits';
import { DIGIT_SIZE, DigitMark } from './digit-mark';
import { SIGN_SIZE } from './door-sign';
import { Pin } from './pin';
import { besideBoard } from './signpost-bounds';

/** On the wall beside the door and its signs, towards the middle, where no label lies. In pixels. */
function besideDoor(room: Room, at: Point, [across, down]: Point, signs: number): Point {
  const [x, y] = centreOf(room.outline);
  const side = (x - at[0]) * -down + (y - at[1]) * across < 0 ? -1 : 1;
  const along = (side * (Math.max(1, signs) * SIGN_SIZE + DIGIT_SIZE)) / 2;
  return [-down * along, across * along];
}

/** The digit that takes the party through each doorway of their room. */
export function PartyWays({ scale }: { scale: number }): ReactElement {
  const desk = useDesk();
  const { site, level, room } = desk;
  const { doors, signposts } = useMemo(() => exitMarksOf(site, level.id), [site, level.id]);
  return (
    <g aria-hidden className="pointer-events-none">
      {[...partyDigits(desk)].map(([way, digit]) => {
        const doorway = room && doorwayIn(site, way, room);
        if (!room || !doorway) return null;
        const signs = doors.find((each) => each.way.id === way.id)?.signs.length ?? 0;
        const post = signposts.find((each) => each.way.id === way.id);
        const [x, y] = post
          ? besideBoard(post, DIGIT_SIZE)
          : besideDoor(room, doorway.at, doorway.outward, signs);
        return (
          <Pin key={way.id} at={(post ?? doorway).at} scale={scale}>
            <DigitMark digit={digit} x={x} y={y} />
          </Pin>
        );
      })}
    </g>
  );
}
