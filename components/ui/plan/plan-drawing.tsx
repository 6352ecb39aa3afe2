import { memo, useId, useMemo, type ReactElement } from 'react';
import type { Drawing } from '@/lib/places/map/drawing';
import styles from './plan-drawing.module.css';
import { fadeOf, inkDrawing, INKS, type Fade, type Ink } from './plan-inks';
import { useKeptDrawing } from './plan-kept';

/** What is too small to see from far off, and slow to paint. */
const FINE: Ink[] = [
  'hatching',
  'grid',
  'passageGrid',
  'ripples',
  'stones',
  'shade',
  'flags',
  'cracks',
];
/** Stubs lie over passages and under rooms. */
const FIRST_OF_ROOMS = INKS.indexOf('floor');

function Gradient({ id, colour }: { id: string; colour: string }): ReactElement {
  return (
    <linearGradient id={id}>
      <stop offset={0.3} style={{ stopColor: colour }} />
      <stop offset={1} style={{ stopColor: colour }} stopOpacity={0} />
    </linearGradient>
  );
}

function FadingEnd({ fade, id }: { fade: Fade; id: string }): ReactElement {
  const { from, run, length } = fade;
  return (
    <g transform={`matrix(${run[0]} ${run[1]} ${-run[1]} ${run[0]} ${from[0]} ${from[1]})`}>
      <rect y={-0.59} width={length} height={1.18} className={styles.clearing} />
      <rect y={-0.42} width={length} height={0.84} fill={`url(#${id}floor)`} />
      <path d={`M0 -.59h${length}v.18H0ZM0 .41h${length}v.18H0Z`} fill={`url(#${id}wall)`} />
    </g>
  );
}

interface PlanDrawingProps {
  drawing: Drawing;
  /** It is shown so small that its finest strokes are better left out. */
  isFar?: boolean;
}

/** A plan in ink, as an SVG group in squares. Its rock reaches one square past its walls. */
export const PlanDrawing = memo(function PlanDrawing({
  drawing,
  isFar = false,
}: PlanDrawingProps): ReactElement {
  const id = useId();
  const kept = useKeptDrawing(drawing);
  const layers = useMemo(() => inkDrawing(kept), [kept]);
  const grid = `url(#${id}grid)`;

  function layer(ink: Ink): ReactElement | null {
    if (isFar && FINE.includes(ink)) return null;
    return (
      <g
        key={ink}
        className={styles[ink]}
        fill={ink === 'grid' ? grid : undefined}
        stroke={ink === 'passageGrid' ? grid : undefined}
      >
        {[...(layers.get(ink) ?? [])].map(([block, path]) => (
          <path key={block} d={path} />
        ))}
      </g>
    );
  }

  return (
    <g aria-hidden className={styles.plan}>
      <defs>
        <pattern
          id={`${id}grid`}
          x={-0.5}
          y={-0.5}
          width={1}
          height={1}
          patternUnits="userSpaceOnUse"
        >
          <path d="M.5 0V1M0 .5H1" className={styles.gridLine} />
        </pattern>
        <Gradient id={`${id}floor`} colour="var(--plan-floor)" />
        <Gradient id={`${id}wall`} colour="var(--plan-ink)" />
      </defs>
      {INKS.slice(0, FIRST_OF_ROOMS).map(layer)}
      {drawing.passages
        .flatMap((passage) => fadeOf(passage) ?? [])
        .map((fade, place) => (
          <FadingEnd key={place} fade={fade} id={id} />
        ))}
      {INKS.slice(FIRST_OF_ROOMS).map(layer)}
    </g>
  );
});
