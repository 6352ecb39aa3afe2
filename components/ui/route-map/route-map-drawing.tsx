import type { ReactElement } from 'react';
import {
  pointOn,
  pointsAlong,
  whimOf,
  type Curve,
  type MapPlace,
  type Point,
  type Size,
} from './route-map-layout';
import { overlap, squareAround, type Area } from './route-map-names';
import styles from './route-map.module.css';

function written({ x, y }: Point): string {
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}

interface Patch extends Point {
  radius: number;
  whim: number;
}

const CORNERS = 9;

/** A rounded, uneven ring. Where rings overlap, their fill hides all but the outline of the whole. */
function outlineOf({ x, y, radius, whim }: Patch, spread: number): string {
  const corner = (place: number): Point => {
    const angle = (2 * Math.PI * place) / CORNERS;
    const swell = Math.sin(2 * angle + whim * 40) + Math.sin(4 * angle + whim * 90);
    const reach = radius * (1 + 0.13 * swell) + spread;
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  };
  const after = (place: number): string => {
    const [a, b] = [corner(place), corner(place + 1)];
    return written({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  };
  const arcs = Array.from({ length: CORNERS }, (_, at) => `Q${written(corner(at))} ${after(at)}`);
  return `M${after(-1)}${arcs.join('')}Z`;
}

function patchesOf(places: readonly MapPlace[], curves: readonly Curve[]): Patch[] {
  const alongWays = curves
    .filter(({ way }) => !way.isPassage)
    .flatMap((curve) =>
      pointsAlong(curve, 2.4).map((point, step) => {
        const whim = whimOf(`${step}${curve.way.from}${curve.way.to}`);
        return { ...point, radius: 2.6 + 0.8 * whim, whim };
      }),
    );
  return [...places.map(({ x, y, id }) => ({ x, y, radius: 4.2, whim: whimOf(id) })), ...alongWays];
}

/** How far each contour stands from the known country, the outermost first. */
const CONTOURS = [2.1, 1.1, 0.45, 0];

function WayLine({ curve }: { curve: Curve }): ReactElement {
  const { way, start, control, end } = curve;
  const isClosed = way.look === 'closed';
  const heading = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const midway = `translate(${written(pointOn(curve, 0.5))}) rotate(${isClosed ? 0 : Math.round(heading)})`;
  return (
    <g className={styles.way} data-look={way.look} data-passage={way.isPassage || undefined}>
      <path d={`M${written(start)}Q${written(control)} ${written(end)}`} />
      {(isClosed || way.isOneWay) && (
        <g className={styles.sign} transform={midway}>
          {isClosed && <circle r={0.55} />}
          <path d={isClosed ? 'M-.3 -.3L.3 .3M-.3 .3L.3 -.3' : 'M-.3 -.42L.25 0L-.3 .42'} />
        </g>
      )}
    </g>
  );
}

const COMPASS_RADIUS = 1.7;

/** It takes the first corner that is free, and is left out if none is. */
function Compass({ box, taken }: { box: Size; taken: readonly Area[] }): ReactElement | null {
  const inset = COMPASS_RADIUS + 1;
  const corner = [box.height - inset, inset]
    .flatMap((y) => [box.width - inset, inset].map((x) => ({ x, y })))
    .find((at) => !taken.some((area) => overlap(squareAround(at, COMPASS_RADIUS), area, 0.4)));
  if (!corner) return null;
  return (
    <g className={styles.compass} transform={`translate(${written(corner)})`}>
      <circle r={0.95} />
      {[0, 90, 180, 270].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d={`M0 0L-.28 -.28L0 ${turn === 0 ? -COMPASS_RADIUS : -1.3}Z`} />
          <path d={`M0 0L.28 -.28L0 ${turn === 0 ? -COMPASS_RADIUS : -1.3}Z`} fill="none" />
        </g>
      ))}
    </g>
  );
}

interface DrawingProps {
  box: Size;
  places: readonly MapPlace[];
  curves: readonly Curve[];
  /** Where the names, markers and ways are. */
  taken: readonly Area[];
}

/** All that lies under the markers: the country, the ways and a compass. */
export function Drawing({ box, places, curves, taken }: DrawingProps): ReactElement {
  const patches = patchesOf(places, curves);
  return (
    <svg
      aria-hidden
      className={styles.drawing}
      viewBox={`0 0 ${written({ x: box.width, y: box.height })}`}
      preserveAspectRatio="none"
    >
      {CONTOURS.map((spread, ring) => (
        <path
          key={spread}
          className={spread === 0 ? styles.country : styles.contour}
          strokeOpacity={(ring + 1) / CONTOURS.length}
          d={patches.map((patch) => outlineOf(patch, spread)).join('')}
        />
      ))}
      <Compass box={box} taken={taken} />
      {curves.map((curve) => (
        <WayLine key={`${curve.way.from} ${curve.way.to} ${curve.way.isPassage}`} curve={curve} />
      ))}
    </svg>
  );
}
