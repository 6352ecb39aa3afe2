'use client';

import type { ReactElement } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';

export interface ChartPoint {
  /** The entry that left this balance. */
  name: string;
  night: string;
  value: number;
  /** The value as it is written: "18 gp 5 sp". */
  words: string;
}

const TICK = { fill: 'var(--faint)', fontSize: 12 };
const COMPACT = new Intl.NumberFormat('en-GB', { notation: 'compact', maximumFractionDigits: 2 });

function PointCard({ point }: { point?: ChartPoint }): ReactElement | null {
  if (!point) return null;
  return (
    <div className="floating max-w-64 px-3 py-2 text-[13px] wrap-anywhere">
      <b className="tabular-nums">{point.words}</b>
      <p className="text-soft">after {point.name}</p>
    </div>
  );
}

/** It is only a picture: the same figures stand in a table beneath it. */
export default function TrendChart({ points }: { points: ChartPoint[] }): ReactElement {
  const data = points.map((point, index) => ({ ...point, index }));
  const nightStarts = data.filter(({ night, index }) => night && night !== data[index - 1]?.night);
  return (
    <AreaChart
      responsive
      data={data}
      accessibilityLayer={false}
      margin={{ top: 8, right: 30, bottom: 0, left: 0 }}
      className="size-full tabular-nums **:outline-none"
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis
        dataKey="index"
        ticks={nightStarts.map(({ index }) => index)}
        tickFormatter={(index: number) => points[index]?.night ?? ''}
        tick={TICK}
        stroke="var(--line)"
        minTickGap={20}
      />
      <YAxis
        width={48}
        niceTicks="snap125"
        tick={TICK}
        tickLine={false}
        axisLine={false}
        tickFormatter={(value: number) => COMPACT.format(value)}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--faint)' }}
        content={({ label }) => <PointCard point={points[Number(label)]} />}
      />
      <Area
        dataKey="value"
        stroke="var(--amber)"
        strokeWidth={2}
        fill="var(--amber)"
        fillOpacity={0.1}
        dot={points.length <= 30 && { r: 3, fill: 'var(--amber)', fillOpacity: 1, strokeWidth: 0 }}
        activeDot={{ stroke: 'var(--page)' }}
        isAnimationActive={false}
      />
    </AreaChart>
  );
}
