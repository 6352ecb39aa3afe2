import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Sign } from '@/lib/places/map/exit-marks';
import type { Point } from '@/lib/prep/records/room';
import styles from './map.module.css';

export const SIGN_SIZE = 16;

export const SIGN_NAMES: Record<Sign, string> = {
  secret: 'Secret',
  locked: 'Locked',
  stuck: 'Stuck',
  oneWay: 'One-way',
};

const STROKES = {
  secret: 'M2.6 -3C1.4 -5 -2.8 -4.6 -2.6 -2C-2.4 .2 2.6 -.4 2.8 2C3 4.8 -1.8 5 -2.9 2.8',
  locked: 'M-2 -1V-2.4a2 2 0 0 1 4 0V-1M-3 -.6H3V3.4H-3ZM-2 .8H2V2H-2Z',
  stuck: 'M-3 -3L3 3M3 -3L-3 3',
  oneWay: 'M-4 0H4M.8 -3.2L4 0L.8 3.2',
};

interface DoorSignProps {
  sign: Sign;
  x?: number;
  y?: number;
  heading?: Point;
  /** A secret that the party knows. */
  isFound?: boolean;
}

/** In pixels. */
export function DoorSign({
  sign,
  x = 0,
  y = 0,
  heading = [1, 0],
  isFound,
}: DoorSignProps): ReactElement {
  const turn = sign === 'oneWay' ? (Math.atan2(heading[1], heading[0]) * 180) / Math.PI : 0;
  const isSecret = sign === 'secret';
  const half = SIGN_SIZE / 2;
  return (
    <g
      transform={`translate(${x} ${y}) rotate(${turn})`}
      className={clsx(styles.sign, isSecret && (isFound ? styles.found : styles.secret))}
    >
      <rect
        x={-half}
        y={-half}
        width={SIGN_SIZE}
        height={SIGN_SIZE}
        rx={isSecret && !isFound ? 3 : half}
      />
      <path d={STROKES[sign]} />
    </g>
  );
}
