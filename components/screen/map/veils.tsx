import { useState, type ReactElement } from 'react';
import type { Drawing } from '@/lib/screen/public-view';
import styles from './map.module.css';

/** A room that is new to the plan comes out from under a veil of rock. */
export function Veils({ rooms }: Pick<Drawing, 'rooms'>): ReactElement {
  const outlines = new Set(rooms.map(({ outline }) => outline.join(' ')));
  const [atFirst] = useState(outlines);
  return (
    <g aria-hidden>
      {[...outlines]
        .filter((points) => !atFirst.has(points))
        .map((points) => (
          <polygon key={points} points={points} className={styles.veil} />
        ))}
    </g>
  );
}
