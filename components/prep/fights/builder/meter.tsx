import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { ChipTone } from '@/components/ui/chip';
import type { FightGauge } from '@/lib/engine/rule-set';
import { formatNumber } from '@/lib/engine/words';
import { bandFills, bandOf } from './weigh';

/** A band that has only just been reached must still be seen to be. */
const LEAST_FILL = 0.08;

/** The band below the dangerous one is a warning. */
export function toneOf(gauge: FightGauge): ChipTone {
  if (gauge.isDangerous) return 'red';
  return bandOf(gauge) === gauge.bands.length - 2 ? 'amber' : 'plain';
}

interface MeterProps {
  label: string;
  gauge: FightGauge;
  /** Names each band, with the score at which it starts. */
  hasScale?: boolean;
}

/** Bands are drawn alike in width, so that their names fit and two parties' meters compare. */
export function Meter({ label, gauge, hasScale }: MeterProps): ReactElement {
  const { score, unit, bands, isDangerous } = gauge;
  const reached = bandOf(gauge);
  const fills = bandFills(gauge).map((fill, index) =>
    index === reached && score > 0 ? Math.max(fill, LEAST_FILL) : fill,
  );
  return (
    <div>
      <div
        role="meter"
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={Math.max(score, bands.at(-1)?.from ?? 0)}
        aria-valuenow={score}
        aria-valuetext={`${gauge.label}, ${formatNumber(score)} ${unit}`}
        className={clsx('flex gap-0.5', hasScale ? 'h-2.5' : 'h-1')}
      >
        {fills.map((fill, index) => (
          <div
            key={index}
            className="bg-ink/12 flex-1 overflow-hidden first:rounded-l-full last:rounded-r-full"
          >
            <div
              style={{ width: `${fill * 100}%` }}
              className={clsx('h-full', isDangerous ? 'bg-red' : 'bg-amber')}
            />
          </div>
        ))}
      </div>
      {hasScale && (
        <ol aria-label="Thresholds" className="mt-1 flex gap-0.5 text-xs leading-4 tabular-nums">
          {bands.map((band, index) => (
            <li
              key={band.label}
              className={clsx(
                'min-w-0 flex-1',
                index === reached && score > 0 ? 'font-semibold' : 'text-faint',
              )}
            >
              <span className="block">{band.label}</span> {index > 0 && formatNumber(band.from)}
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
