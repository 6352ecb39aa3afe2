import clsx from 'clsx';
import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { beforePaint } from '@/components/ui/before-paint';
import { Mark } from '@/components/ui/mark';
import { isUnchanged } from '@/components/ui/unchanged';
import type { PublicCombatant } from '@/lib/screen/public-view';
import { DeathSaves } from './death-saves';
import styles from './fight.module.css';
import { Fitted } from './fitted';
import type { Line, Listing } from './lines';
import { MobRow } from './mob-row';
import { Conditions, Health, PoolCount } from './vitals';

const MOST_CHIPS = { party: 6, foes: 3 };

function Row({ combatant }: { combatant: PublicCombatant }): ReactElement {
  const { name, mark, health, pool, side, deathSaves, isUp, isOut } = combatant;
  return (
    <li
      aria-current={isUp || undefined}
      data-out={isOut || undefined}
      data-dying={deathSaves && true}
      className={styles.row}
    >
      <span className={styles.who}>
        <span className={clsx(styles.name, 'flex items-center gap-[0.45em]')}>
          <b className={clsx('truncate', isOut && 'text-faint line-through')}>{name}</b>
          {mark && <Mark {...mark} />}
        </span>
        <Conditions {...combatant} most={MOST_CHIPS[side]} />
      </span>
      {pool && !isOut && (
        <span className="shrink-0 text-[max(0.56em,min(0.72em,12px))]">
          <PoolCount {...pool} />
        </span>
      )}
      {deathSaves ? (
        <DeathSaves {...deathSaves} />
      ) : (
        <span className="shrink-0 text-[0.78em]">{!isOut && <Health health={health} />}</span>
      )}
    </li>
  );
}

function RowOrMob(line: Line): ReactElement {
  const [first, second] = line.members;
  return first && !second ? <Row combatant={first} /> : <MobRow {...line} />;
}

const OrderLine = memo(RowOrMob, isUnchanged);

export function TurnOrder({ rows, more, out, columns, height }: Listing): ReactElement {
  const list = useRef<HTMLOListElement>(null);
  const upPlace = rows.find(({ entry }) => entry.isUp)?.place;

  // On a phone the list may scroll. scrollIntoView would move the GM's page round its preview too.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (!row) return;
    return beforePaint(() => row.offsetParent?.scrollTo({ top: row.offsetTop - row.offsetHeight }));
  }, [upPlace]);

  const rest = [more > 0 && `${more} more to come`, out > 0 && `${out} out of the fight`];
  return (
    <Fitted byHeight className={styles.order} guess={Math.min(1, (8 * columns) / height)}>
      <ol ref={list} aria-label="Order of turns" className={styles.rows}>
        {rows.map(({ place, entry }) => (
          <OrderLine key={place} {...entry} />
        ))}
      </ol>
      {more + out > 0 && <p className={styles.rest}>{rest.filter(Boolean).join(' · ')}</p>}
    </Fitted>
  );
}
