import clsx from 'clsx';
import { Heart, Skull, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import type { PublicDeathSaves } from '@/lib/screen/public-view';
import styles from './death-saves.module.css';

const PIPS = [1, 2, 3];

function Pips({
  icon: Icon,
  count,
  className,
}: {
  icon: LucideIcon;
  count: number;
  className: string;
}): ReactElement {
  return (
    <span className={clsx(styles.pips, className)}>
      {PIPS.map((pip) => (
        <span key={pip} className={styles.pip} data-filled={pip <= count || undefined}>
          <Icon aria-hidden />
        </span>
      ))}
    </span>
  );
}

/** Three hearts and three skulls, which fill as the saves are rolled. */
export function DeathSaves({ successes, failures }: PublicDeathSaves): ReactElement {
  return (
    <span
      role="img"
      aria-label={`Death saves: ${successes} made, ${failures} failed`}
      className={styles.saves}
    >
      <Pips icon={Heart} count={successes} className="text-green" />
      <Pips icon={Skull} count={failures} className="text-red" />
    </span>
  );
}
