import type { ReactElement } from 'react';

export const DIGIT_SIZE = 16;
const HALF = DIGIT_SIZE / 2;

/** A key to press, in pixels: a grey keycap, where a room's key is round and pale or amber. */
export function DigitMark({ digit, x, y }: { digit: string; x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        x={-HALF}
        y={-HALF}
        width={DIGIT_SIZE}
        height={DIGIT_SIZE + 1}
        rx={3}
        className="fill-soft stroke-page"
      />
      <rect
        x={1.5 - HALF}
        y={1 - HALF}
        width={DIGIT_SIZE - 3}
        height={DIGIT_SIZE - 4}
        rx={2}
        className="fill-raised"
      />
      <text y={-1} dy="0.36em" textAnchor="middle" className="fill-ink text-[10px] font-semibold">
        {digit}
      </text>
    </g>
  );
}
