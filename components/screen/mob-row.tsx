import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Mark } from '@/components/ui/mark';
import { whoHas } from '@/components/ui/who-has';
import type { PublicCombatant } from '@/lib/screen/public-view';
import styles from './fight.module.css';
import type { Line } from './lines';
import { BANDS, Conditions, Health, isLow } from './vitals';

interface LetterProps {
  member: PublicCombatant;
  mob: readonly PublicCombatant[];
}

/** One that is up is ringed, unless the turn is the whole mob's. */
export function Letter({ member: { mark, health, isUp }, mob }: LetterProps): ReactElement {
  const isSingledOut = isUp && !mob.every((member) => member.isUp);
  return (
    <span className={styles.letter} data-up={isSingledOut || undefined}>
      {mark && <Mark {...mark} />}
      {health.kind === 'exact' && (
        <b className={clsx('pr-[0.3em] text-[0.85em]', isLow(health) && 'text-red')}>{health.hp}</b>
      )}
    </span>
  );
}

/** Each condition once, with who has it: "Prone B D". */
function sharedConditions(members: PublicCombatant[]): PublicCombatant['conditions'] {
  const all = members.map(({ mark, conditions }) => ({ letter: mark?.letter, has: conditions }));
  return whoHas(all).map(({ name, who, harmful }) => ({ name: `${name} ${who}`, harmful }));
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
    <li
      aria-current={isUp || undefined}
      data-out={isOut || undefined}
      className={clsx(styles.row, styles.mob)}
    >
      <span className={styles.who}>
        <b className={clsx(styles.name, 'truncate', isOut && 'text-faint line-through')}>
          {members[0]?.name}
        </b>
        <Conditions plight={null} conditions={sharedConditions(standing)} most={4} />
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
              <Letter key={place} member={member} mob={members} />
            ))}
          </span>
        ))}
      </span>
    </li>
  );
}
