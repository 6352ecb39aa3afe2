import { useMemo, type ReactElement } from 'react';
import { doorwayIn } from '@/lib/places/map/courses';
import { exitMarksOf } from '@/lib/places/map/exit-marks';
import { useDesk } from '../desk';
import { partyDigits } from '../entry/exit-digits';
import { DIGIT_SIZE, DigitMark } from './digit-mark';
import { Pin } from './pin';
import { besideBoard } from './signpost-bounds';

/** In pixels, to clear the door's own signs. */
const BEYOND_DOOR = 18;

/** The digit that takes the party through each doorway of their room. */
export function PartyWays({ scale }: { scale: number }): ReactElement {
  const desk = useDesk();
  const { site, level, room } = desk;
  const { signposts } = useMemo(() => exitMarksOf(site, level.id), [site, level.id]);
  return (
    <g aria-hidden className="pointer-events-none">
      {[...partyDigits(desk)].map(([way, digit]) => {
        const doorway = room && doorwayIn(site, way, room);
        if (!doorway) return null;
        const [across, down] = doorway.outward;
        const post = signposts.find((each) => each.way.id === way.id);
        const [x, y] = post
          ? besideBoard(post, DIGIT_SIZE)
          : [across * BEYOND_DOOR, down * BEYOND_DOOR];
        return (
          <Pin key={way.id} at={(post ?? doorway).at} scale={scale}>
            <DigitMark digit={digit} x={x} y={y} />
          </Pin>
        );
      })}
    </g>
  );
}
