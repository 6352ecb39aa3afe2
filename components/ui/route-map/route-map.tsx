'use client';

import clsx from 'clsx';
import {
  useLayoutEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from 'react';
import { Drawing } from './route-map-drawing';
import {
  curvesOf,
  markerRadius,
  pointsAlong,
  projectionOf,
  type Fit,
  type MapPlace,
  type MapWay,
  type Size,
} from './route-map-layout';
import { Marker } from './route-map-marker';
import { useMoves } from './route-map-moves';
import { letterNames, squareAround } from './route-map-names';
import styles from './route-map.module.css';

export type { MapPlace, MapWay };

interface Measure extends Size {
  /** In pixels. The width and height are in these. */
  em: number;
}

const UNMEASURED: Measure = { width: 50, height: 30, em: 13 };

function useMeasure(ref: RefObject<HTMLElement | null>): Measure {
  const [measure, setMeasure] = useState(UNMEASURED);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const remeasure = (): void => {
      const { clientWidth, clientHeight } = element;
      const em = parseFloat(getComputedStyle(element).fontSize);
      if (clientWidth === 0 || clientHeight === 0 || !em) return;
      setMeasure({ width: clientWidth / em, height: clientHeight / em, em });
    };
    remeasure();
    const observer = new ResizeObserver(remeasure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return measure;
}

interface RouteMapProps {
  /** From 0 to 100 across, and from 0 to 60 down. */
  places: readonly MapPlace[];
  ways: readonly MapWay[];
  label: string;
  selectedId?: string | null;
  onPick?(id: string): void;
  /** Told once a drag or an arrow key is let go, in whole units. */
  onMove?(id: string, x: number, y: number): void;
  fit?: Fit;
  /** It is as wide as its parent, and 5 by 3 unless this gives it a height. */
  className?: string;
}

/** Places and the ways between them. The CSS variable `--map-type` sets the size of its lettering. */
export function RouteMap({
  places,
  ways,
  label,
  selectedId,
  onPick,
  onMove,
  fit = 'frame',
  className,
}: RouteMapProps): ReactElement {
  const sheet = useRef<HTMLDivElement>(null);
  const measure = useMeasure(sheet);
  const { em, ...box } = measure;
  const { toBox, scale } = projectionOf(places, box, fit);
  const { held, handlersFor } = useMoves({ x: scale.x * em, y: scale.y * em }, onMove);

  const drawn = places.map((place) => ({
    ...place,
    ...toBox(held?.id === place.id ? held : place),
  }));
  const radius = markerRadius(drawn);
  const curves = curvesOf(ways, drawn, box);
  const trodden = curves.flatMap((curve) => pointsAlong(curve, 0.7));
  const names = letterNames(drawn, { box, radius, trodden });
  const taken = [
    ...names.values(),
    ...[...drawn, ...trodden].map((at) => squareAround(at, radius)),
  ];

  return (
    <div role="group" aria-label={label} className={clsx(styles.map, className)}>
      <div
        ref={sheet}
        className={styles.sheet}
        style={{ '--radius': `${radius.toFixed(2)}em` } as CSSProperties}
        data-unmeasured={measure === UNMEASURED || undefined}
        data-movable={onMove ? true : undefined}
      >
        <Drawing box={box} places={drawn} curves={curves} taken={taken} />
        <ul>
          {places.map((place, order) => (
            <Marker
              key={place.id}
              place={drawn[order] ?? place}
              box={box}
              name={names.get(place.id)}
              isSelected={place.id === selectedId}
              button={
                (onPick || onMove) && { onClick: () => onPick?.(place.id), ...handlersFor(place) }
              }
            />
          ))}
        </ul>
      </div>
    </div>
  );
}
