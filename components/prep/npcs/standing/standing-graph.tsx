'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { useMemo, useState, type ReactElement } from 'react';
import { useCampaign } from '@/lib/client/use-campaign';
import {
  LABEL,
  layOutStanding,
  NODE,
  type Point,
  type StandingLayout,
  type StandingLine,
} from '@/lib/prep/npcs/lay-out-standing';
import { bondKey, isMutual, type Bond } from '@/lib/prep/npcs/standing';
import type { Tie } from '@/lib/prep/records/npc';

/** A drawing shrinks this far to fit, and then scrolls, so that its words stay legible. */
const SMALLEST_SCALE = 0.8;

const COLOURS: Record<Tie, string> = {
  ally: 'var(--green)',
  kin: 'var(--green)',
  loves: 'var(--green)',
  rival: 'var(--red)',
  enemy: 'var(--red)',
  fears: 'var(--red)',
  owes: 'var(--soft)',
  serves: 'var(--soft)',
};

const PLURALS: Partial<Record<Tie, string>> = { ally: 'allies', rival: 'rivals', enemy: 'enemies' };

/** Level at every point, so that a line meets each name and label square on. */
function curveThrough(points: readonly Point[]): string {
  const steps = points.map(({ x, y }, place) => {
    const last = points[place - 1];
    if (!last) return `M${x},${y}`;
    const middle = (last.x + x) / 2;
    return `C${middle},${last.y} ${middle},${y} ${x},${y}`;
  });
  return steps.join('');
}

function wordFor(bond: Bond, { left }: StandingLine): string {
  if (isMutual(bond.tie)) return PLURALS[bond.tie] ?? bond.tie;
  return bond.from === left ? `${bond.tie} →` : `← ${bond.tie}`;
}

function Line({ line }: { line: StandingLine }): ReactElement {
  const { bonds, halves, labelAt } = line;
  const colours = [...new Set(bonds.map(({ tie }) => COLOURS[tie]))];
  const stroke = colours.length === 1 ? colours[0] : 'var(--soft)';
  const top = labelAt.y - (LABEL.height * bonds.length) / 2;
  return (
    <>
      <path
        d={halves.map(curveThrough).join('')}
        fill="none"
        stroke={stroke}
        strokeOpacity={0.6}
        strokeWidth={1.5}
      />
      {bonds.map((bond, place) => (
        <text
          key={bondKey(bond)}
          x={labelAt.x}
          y={top + LABEL.height * (place + 0.5)}
          fill={COLOURS[bond.tie]}
          textAnchor="middle"
          dominantBaseline="central"
          className="text-xs font-medium"
        >
          {wordFor(bond, line)}
        </text>
      ))}
    </>
  );
}

function Drawing({ layout, npcId }: { layout: StandingLayout; npcId?: string }): ReactElement {
  const { home } = useCampaign();
  const [pointedAt, setPointedAt] = useState<string>();
  const { width, height, people, lines } = layout;
  const isFaded = ({ left, right }: StandingLine): boolean =>
    pointedAt !== undefined && left.id !== pointedAt && right.id !== pointedAt;

  return (
    <div className="max-w-full overflow-x-auto" style={{ width }}>
      <svg viewBox={`0 0 ${width} ${height}`} style={{ minWidth: width * SMALLEST_SCALE }}>
        {lines.map((line) => (
          <g
            key={`${line.left.id} ${line.right.id}`}
            aria-hidden
            className={clsx('transition-opacity', isFaded(line) && 'opacity-20')}
          >
            <Line line={line} />
          </g>
        ))}
        {people.map(({ npc, x, y }) => (
          <foreignObject key={npc.id} x={x - NODE.width / 2} y={y - NODE.height / 2} {...NODE}>
            <Link
              href={`${home}/npcs/${npc.id}`}
              prefetch={false}
              title={[npc.name, npc.role].filter(Boolean).join(', ')}
              aria-current={npc.id === npcId ? 'page' : undefined}
              onPointerEnter={() => setPointedAt(npc.id)}
              onPointerLeave={() => setPointedAt(undefined)}
              onFocus={() => setPointedAt(npc.id)}
              onBlur={() => setPointedAt(undefined)}
              className="bg-raised hover:border-faint aria-[current]:border-amber aria-[current]:text-amber grid size-full items-center rounded-[10px] border px-2 text-center text-[13px] leading-[15px] font-semibold -outline-offset-2"
            >
              <span className="line-clamp-2 wrap-anywhere">{npc.name}</span>
            </Link>
          </foreignObject>
        ))}
      </svg>
    </div>
  );
}

interface StandingGraphProps {
  bonds: readonly Bond[];
  /** Whose page it is on. */
  npcId?: string;
}

/** Who stands how with whom. Whoever shows it gives the same ties in words beside it. */
export function StandingGraph({ bonds, npcId }: StandingGraphProps): ReactElement {
  const layouts = useMemo(() => layOutStanding(bonds, npcId), [bonds, npcId]);
  return (
    <figure
      aria-label="Graph of standing"
      className="card flex min-w-0 break-inside-avoid flex-wrap items-center justify-center gap-x-10 gap-y-5 py-4"
    >
      {layouts.map((layout) => (
        <Drawing key={layout.people[0]?.npc.id} layout={layout} npcId={npcId} />
      ))}
    </figure>
  );
}
