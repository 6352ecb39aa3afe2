import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Mark } from '@/components/ui/mark';
import type { PublicCombatant, PublicFight } from '@/lib/screen/public-view';
import { DeathSaves } from './death-saves';
import type { Line } from './lines';
import { Letter } from './mob-row';
import styles from './order-strip.module.css';
import stage from './stage.module.css';
import { lettersOf, rowsOf } from './strip-cells';
import { Health } from './vitals';

function Single({ combatant }: { combatant: PublicCombatant }): ReactElement {
  const { mark, health, plight, deathSaves } = combatant;
  return (
    <>
      <span className={styles.vitals}>
        {mark && <Mark {...mark} />}
        {plight ? <span className="text-red">{plight}</span> : <Health health={health} />}
      </span>
      {deathSaves && (
        <span className="text-[0.7em]">
          <DeathSaves {...deathSaves} />
        </span>
      )}
    </>
  );
}

function Mob({ members }: { members: PublicCombatant[] }): ReactElement {
  const { rows, more } = lettersOf(members);
  const bloodied = members.filter(
    ({ health }) => health.kind === 'band' && health.band === 'bloodied',
  );
  return (
    <span className={styles.vitals}>
      {rows.map(({ place, entry }) => (
        <Letter key={place} member={entry} mob={members} />
      ))}
      {more > 0 && <span className="text-soft">+{more}</span>}
      {bloodied.length > 0 && <span className="text-red">{bloodied.length} bloodied</span>}
    </span>
  );
}

function Cell({ members, isUp }: Line): ReactElement {
  const [first, second] = members;
  return (
    <li aria-current={isUp || undefined}>
      <b className="truncate">{first?.name}</b>
      {first && !second ? <Single combatant={first} /> : <Mob members={members} />}
    </li>
  );
}

/** A fight, in a row or two beneath a picture or a map. */
export function OrderStrip({ fight }: { fight: PublicFight }): ReactElement {
  const strips = rowsOf(fight);
  const more = strips.reduce((sum, strip) => sum + strip.more, 0);
  return (
    <div className={styles.strip}>
      <p className={clsx(stage.label, styles.aside)}>
        <span>Round {fight.round}</span> {more > 0 && <span>{more} more</span>}
      </p>
      <div className={styles.rows} data-sides={strips.length > 1 || undefined}>
        {strips.map(({ rows }, strip) => (
          <ol key={strip} aria-label={strip === 0 ? 'Order of turns' : 'The foes'}>
            {rows.map(({ place, entry }) => (
              <Cell key={place} {...entry} />
            ))}
          </ol>
        ))}
      </div>
    </div>
  );
}
