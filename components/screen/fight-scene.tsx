import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { PublicFight } from '@/lib/screen/public-view';
import { whoIsUp } from './describe-scene';
import styles from './fight.module.css';
import { Fitted } from './fitted';
import { inSight } from './in-sight';
import { Names } from './names';
import stage from './stage.module.css';
import { TurnOrder } from './turn-order';

const ONE_COLUMN = 11;
const TWO_COLUMNS = 22;

export function FightScene({ fight }: { fight: PublicFight }): ReactElement {
  const up = whoIsUp(fight);
  const sight = inSight(fight.order, { comfortable: ONE_COLUMN, most: TWO_COLUMNS });
  const isCrowded = sight.rows.length > ONE_COLUMN;

  return (
    <div className={clsx(stage.scene, styles.fight)} data-crowded={isCrowded || undefined}>
      <p className={clsx(stage.label, styles.round)}>Round {fight.round}</p>
      <Fitted className={styles.turn}>
        {up.length > 0 && <p className={stage.label}>Now</p>}
        <h1 className={styles.now}>{up.length > 0 ? <Names people={up} /> : 'Stand ready'}</h1>
        {fight.next.length > 0 && (
          <p className={styles.next}>
            Next:{' '}
            <b className="text-ink">
              <Names people={fight.next} />
            </b>
          </p>
        )}
      </Fitted>
      <Fitted className={styles.event}>
        <p aria-live="polite">{fight.event}</p>
      </Fitted>
      <TurnOrder sight={sight} columns={isCrowded ? 2 : 1} />
    </div>
  );
}
