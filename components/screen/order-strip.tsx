import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Mark } from '@/components/ui/mark';
import type { PublicFight } from '@/lib/screen/public-view';
import { DeathSaves } from './death-saves';
import styles from './order-strip.module.css';
import { inSight } from './in-sight';
import stage from './stage.module.css';
import { Health } from './vitals';

const STRIP_LENGTH = 7;

/** A fight, in one row beneath a picture or a map. */
export function OrderStrip({ fight }: { fight: PublicFight }): ReactElement {
  const { rows, more } = inSight(fight.order, { comfortable: 0, most: STRIP_LENGTH });
  return (
    <div className={styles.strip}>
      <p className={clsx(stage.label, styles.aside)}>Round {fight.round}</p>
      <ol aria-label="Order of turns">
        {rows.map(({ place, entry: { name, mark, health, plight, deathSaves, isUp } }) => (
          <li key={place} aria-current={isUp || undefined}>
            <span className="flex min-w-0 items-center gap-[0.35em]">
              <b className="truncate">{name}</b>
              {mark && <Mark {...mark} />}
            </span>
            <span className="flex text-[0.8em]">
              {plight ? <span className="text-red">{plight}</span> : <Health health={health} />}
            </span>
            {deathSaves && (
              <span className="text-[0.7em]">
                <DeathSaves {...deathSaves} />
              </span>
            )}
          </li>
        ))}
      </ol>
      {more > 0 && <p className={clsx(stage.label, styles.aside)}>{more} more</p>}
    </div>
  );
}
