import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Mark } from '@/components/ui/mark';
import type { PublicCombatant } from '@/lib/screen/public-view';
import styles from './fight.module.css';
import type { Line } from './lines';
import { BANDS, Conditions, Health, isLow } from './vitals';

const MOST_LETTERS = 4;

function Letter({ member: { mark, health, isUp } }: { member: PublicCombatant }): ReactElement {
  return (
    <span className={styles.letter} data-up={isUp || undefined}>
      {mark && <Mark {...mark} />}
      {health.kind === 'exact' && (
        <b className={clsx('pr-[0.3em] text-[0.85em]', isLow(health) && 'text-red')}>{health.hp}</b>
      )}
    </span>
  );
}

/** Each condition once, with who has it: "Prone B D". */
function sharedConditions(members: PublicCombatant[]): PublicCombatant['conditions'] {
  const all = members.flatMap(({ mark, conditions }) =>
    conditions.map((each) => ({ ...each, mark })),
  );
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const alike = all.filter((each) => each.name === name);
    const letters = alike.map(({ mark }) => mark?.letter).join(' ');
    const who = alike.length <= MOST_LETTERS ? letters : `×${alike.length}`;
    return { name: `${name} ${who}`, harmful: alike.some(({ harmful }) => harmful) };
  });
}

/** Letters are sorted under the words for their health, so that nobody needs a key to them. */
function byHealth(members: PublicCombatant[]): PublicCombatant[][] {
  const bandOf = ({ health }: PublicCombatant): string =>
    health.kind === 'band' ? health.band : '';
  return ['', ...Object.keys(BANDS)]
    .map((band) => members.filter((member) => bandOf(member) === band))
    .filter(({ length }) => length > 0);
}

export function MobRow({ members, isUp, isOut }: Line): ReactElement {
  const standing = members.filter((member) => !member.isOut);
  return (
    <li aria-current={isUp || undefined} className={clsx(styles.row, styles.mob)}>
      <span className={styles.who}>
        <b className={clsx(styles.name, 'truncate', isOut && 'text-faint line-through')}>
          {members[0]?.name}
        </b>
        <Conditions plight={null} conditions={sharedConditions(standing)} most={3} />
      </span>
      <span className="text-soft shrink-0 text-[0.78em] tabular-nums">
        <b className="text-ink">{standing.length}</b> of {members.length}
      </span>
      <span className={styles.letters}>
        {byHealth(standing).map((group, index) => (
          <span key={index} className={styles.band}>
            {group[0]?.health.kind === 'band' && (
              <span className="pr-[0.2em] text-[0.85em]">
                <Health health={group[0].health} />
              </span>
            )}
            {group.map((member, place) => (
              <Letter key={place} member={member} />
            ))}
          </span>
        ))}
      </span>
    </li>
  );
}
