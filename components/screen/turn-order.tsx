import clsx from 'clsx';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { Mark } from '@/components/ui/mark';
import type { PublicCombatant } from '@/lib/screen/public-view';
import styles from './fight.module.css';
import { Fitted } from './fitted';
import type { InSight } from './in-sight';
import { Conditions, Health, PoolCount } from './vitals';

function Row({ combatant, chips }: { combatant: PublicCombatant; chips: number }): ReactElement {
  const { name, mark, health, pool, isUp, isOut } = combatant;
  return (
    <li aria-current={isUp || undefined} className={styles.row}>
      <span className={styles.who}>
        <span className="flex max-w-full items-center gap-[0.45em]">
          <b className={clsx('truncate', isOut && 'text-faint line-through')}>{name}</b>
          {mark && <Mark {...mark} />}
        </span>
        <Conditions {...combatant} most={chips} />
      </span>
      {pool && !isOut && (
        <span className="shrink-0 text-[max(0.56em,min(0.72em,12px))]">
          <PoolCount {...pool} />
        </span>
      )}
      <span className="shrink-0 text-[0.78em]">{!isOut && <Health health={health} />}</span>
    </li>
  );
}

export function TurnOrder({ sight, columns }: { sight: InSight; columns: number }): ReactElement {
  const { rows, more, out } = sight;
  const list = useRef<HTMLOListElement>(null);
  const upPlace = rows.find(({ combatant }) => combatant.isUp)?.place;

  // On a phone the list may scroll. scrollIntoView would move the GM's page round its preview too.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>('[aria-current]');
    if (row) row.offsetParent?.scrollTo({ top: row.offsetTop - row.offsetHeight });
  }, [upPlace]);

  const style: Record<string, number> = { '--rows': Math.ceil(rows.length / columns) || 1 };
  const rest = [more > 0 && `${more} more to come`, out > 0 && `${out} out of the fight`];
  return (
    <Fitted byHeight className={styles.order} guess={Math.min(1, (8 * columns) / rows.length)}>
      <ol ref={list} aria-label="Order of turns" className={styles.rows} style={style}>
        {rows.map(({ place, combatant }) => (
          <Row key={place} combatant={combatant} chips={columns > 1 ? 2 : 4} />
        ))}
      </ol>
      {more + out > 0 && <p className={styles.rest}>{rest.filter(Boolean).join(' · ')}</p>}
    </Fitted>
  );
}
