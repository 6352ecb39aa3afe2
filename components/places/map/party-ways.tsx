import type { ReactElement } from 'react';
import { doorwayIn } from '@/lib/places/map/courses';
import { useDesk } from '../desk';
import { partyDigits } from '../entry/exit-digits';
import { DigitMark } from './digit-mark';
import { Pin } from './pin';

/** In pixels, to clear the door's own signs. */
const BEYOND_DOOR = 18;

/** The digit that takes the party through each doorway of their room. */
export function PartyWays({ scale }: { scale: number }): ReactElement {
  const desk = useDesk();
  const { site, room } = desk;
  return (
    <g aria-hidden className="pointer-events-none">
      {[...partyDigits(desk)].map(([way, digit]) => {
        const doorway = room && doorwayIn(site, way, room);
        if (!doorway) return null;
        const [across, down] = doorway.outward;
        return (
          <Pin key={way.id} at={doorway.at} scale={scale}>
            <DigitMark digit={digit} x={across * BEYOND_DOOR} y={down * BEYOND_DOOR} />
          </Pin>
        );
      })}
    </g>
  );
}
