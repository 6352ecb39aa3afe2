import { Users } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import type { Point } from '@/lib/screen/public-view';
import styles from './map.module.css';

/** A token in a pool of lamplight. */
export function PartyMarker({ at: [x, y] }: { at: Point }): ReactElement {
  const id = useId();
  return (
    <g
      aria-hidden
      data-party
      className={styles.party}
      style={{ transform: `translate(${x}px, ${y}px)` }}
    >
      <radialGradient id={id}>
        <stop offset={0.15} stopColor="#ff9d2e" stopOpacity={0.55} />
        <stop offset={1} stopColor="#ff9d2e" stopOpacity={0} />
      </radialGradient>
      <circle r={3} fill={`url(#${id})`} className={styles.lamplight} />
      <circle r={0.8} className={styles.token} />
      <Users x={-0.47} y={-0.47} size={0.94} strokeWidth={2.5} className="text-on-amber" />
    </g>
  );
}
