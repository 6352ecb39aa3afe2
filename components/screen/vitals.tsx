import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { PublicCondition, PublicHealth, PublicPool } from '@/lib/screen/public-view';

export const BANDS = { unhurt: 'Unhurt', hurt: 'Hurt', bloodied: 'Bloodied', down: 'Down' };
const CHIP =
  'max-w-full truncate rounded-full px-[0.7em] py-[0.15em] text-[max(0.62em,min(0.75em,11.5px))] font-normal';

interface HitPoints {
  hp: number;
  maxHp: number;
  tempHp: number;
}

export function isLow({ hp, maxHp }: HitPoints): boolean {
  return hp * 2 <= maxHp;
}

export function HitPointCount(points: HitPoints): ReactElement {
  return (
    <span className="text-soft whitespace-nowrap tabular-nums">
      <b className={isLow(points) ? 'text-red' : 'text-ink'}>{points.hp}</b> / {points.maxHp}
      {points.tempHp > 0 && <span className="text-green"> +{points.tempHp}</span>}
      <span className="sr-only"> hit points</span>
    </span>
  );
}

export function HitPointBar(points: HitPoints): ReactElement {
  const percent = Math.min(100, (100 * points.hp) / Math.max(points.maxHp, 1));
  return (
    <span aria-hidden className="bg-ink/10 block h-[0.2em] overflow-hidden rounded-full">
      <span
        className={clsx(
          'block h-full rounded-full transition-[width] duration-500',
          isLow(points) ? 'bg-red' : 'bg-green',
        )}
        style={{ width: `${percent}%` }}
      />
    </span>
  );
}

export function Health({ health }: { health: PublicHealth }): ReactElement | null {
  if (health.kind === 'none') return null;
  if (health.kind === 'exact') {
    return (
      <span className="grid min-w-[3.6em] gap-[0.12em] text-end">
        <HitPointCount {...health} />
        <HitPointBar {...health} />
      </span>
    );
  }
  return (
    <span className={health.band === 'bloodied' ? 'text-red' : 'text-soft'}>
      {BANDS[health.band]}
    </span>
  );
}

export function PoolCount({ name, left, max }: PublicPool): ReactElement {
  return (
    <span className="text-soft whitespace-nowrap tabular-nums">
      <b className={left > 0 ? 'text-ink' : undefined}>{left}</b> / {max} {name}
    </span>
  );
}

interface ConditionsProps {
  plight: string | null;
  isOut?: boolean;
  conditions: readonly PublicCondition[];
  most?: number;
}

export function Conditions({ plight, isOut, conditions, most = 4 }: ConditionsProps): ReactElement {
  const troubles = plight ? [{ name: plight, harmful: !isOut }] : [];
  const all = isOut ? troubles : [...troubles, ...conditions];
  return (
    <>
      {all.slice(0, most).map(({ name, harmful }, index) => (
        <span
          key={index}
          className={clsx(CHIP, harmful ? 'bg-red/12 text-red' : 'bg-ink/8 text-soft')}
        >
          {name}
        </span>
      ))}
      {all.length > most && (
        <span className={clsx(CHIP, 'bg-ink/8 text-soft')}>+{all.length - most}</span>
      )}
    </>
  );
}
