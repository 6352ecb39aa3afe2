import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { PublicRoll } from '@/lib/screen/public-view';

type Die = PublicRoll['dice'][number];

const SQUARE = 'M6 6h36v36H6z';
const KITE = 'M24 2 46 24 24 46 2 24z';
const OUTLINES: Partial<Record<Die['sides'], string>> = {
  4: 'M24 2 47 42H1z',
  8: 'M24 1 45 24 24 47 3 24z',
  10: 'M24 2 46 21v8L24 46 2 29v-8z',
  12: 'M24 2 46 18 37.5 44h-27L2 18z',
  20: 'M24 1.5 43.5 12.75v22.5L24 46.5 4.5 35.25v-22.5z',
  100: KITE,
};

function faceOf({ sides, value }: Die): string {
  if (sides !== 'F' || value === 0) return String(value);
  return value > 0 ? '+' : '−';
}

/** A dropped die is hollow and struck through. */
export function DieFace({ die }: { die: Die }): ReactElement {
  const face = faceOf(die);
  return (
    <svg
      role="img"
      aria-label={die.kept ? face : `${face}, dropped`}
      viewBox="0 0 48 48"
      className={clsx('size-[2.7em]', die.kept ? 'text-amber' : 'text-faint')}
    >
      <path
        d={OUTLINES[die.sides] ?? SQUARE}
        fill="currentColor"
        fillOpacity={die.kept ? 0.14 : 0}
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
        strokeDasharray={die.kept ? undefined : '3 3'}
      />
      <text
        x={24}
        y={die.sides === 4 ? 29 : 24.5}
        textAnchor="middle"
        dominantBaseline="central"
        fontSize={Math.min(18, 42 / face.length)}
        className={clsx('font-semibold', die.kept ? 'fill-ink' : 'fill-current')}
      >
        {face}
      </text>
      {!die.kept && <path d="M9 39 39 9" stroke="currentColor" strokeWidth={1.5} />}
    </svg>
  );
}
