import type { ReactElement } from 'react';

export const DIGIT_SIZE = 18;

/** A key to press, in pixels. It is square and dark, where a room's key is round and pale. */
export function DigitMark({ digit, x, y }: { digit: string; x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect
        x={-DIGIT_SIZE / 2}
        y={-DIGIT_SIZE / 2}
        width={DIGIT_SIZE}
        height={DIGIT_SIZE}
        rx={4}
        className="fill-panel stroke-amber stroke-[1.5]"
      />
      <text dy="0.36em" textAnchor="middle" className="fill-amber text-[12px] font-bold">
        {digit}
      </text>
    </g>
  );
}
