import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { PublicFight } from '@/lib/screen/public-view';
import { DeathSaves } from './death-saves';
import { whoIsUp } from './describe-scene';
import styles from './fight.module.css';
import { Fitted } from './fitted';
import { listingOf } from './lines';
import { Names } from './names';
import stage from './stage.module.css';
import { TurnOrder } from './turn-order';

export function FightScene({ fight }: { fight: PublicFight }): ReactElement {
  const up = whoIsUp(fight);
  const { sides } = fight;
  const now = sides?.up ?? (up.length > 0 ? <Names people={up} /> : 'Stand ready');
  const next = sides?.next ?? (fight.next.length > 0 && <Names people={fight.next} />);
  const listing = listingOf(fight.order);
  const deathSaves = fight.order.find((each) => each.isUp && each.deathSaves)?.deathSaves;

  return (
    <div
      className={clsx(stage.scene, styles.fight)}
      data-crowded={listing.columns > 1 || undefined}
      data-mobbed={listing.rows.some(({ entry }) => entry.members.length > 1) || undefined}
      data-dying={deathSaves && true}
    >
      <p className={clsx(stage.label, styles.round)}>Round {fight.round}</p>
      <Fitted className={styles.turn}>
        {up.length > 0 && <p className={stage.label}>Now</p>}
        <h1 className={styles.now}>{now}</h1>
        {deathSaves && (
          <p className={styles.saves}>
            <DeathSaves {...deathSaves} />
          </p>
        )}
        {next && (
          <p className={styles.next}>
            Next: <b className="text-ink">{next}</b>
          </p>
        )}
      </Fitted>
      <Fitted className={styles.event}>
        <p aria-live="polite">{fight.event}</p>
      </Fitted>
      <TurnOrder {...listing} />
    </div>
  );
}
