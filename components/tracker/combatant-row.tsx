'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { HpBar } from '@/components/ui/hp-bar';
import { Mark } from '@/components/ui/mark';
import { isOut } from '@/lib/engine/actors';
import { colourOf, letterFor } from '@/lib/engine/fight/marks';
import { ArmourButton } from './armour-button';
import { Badges } from './badges';
import {
  opens,
  pointedLook,
  memberBox,
  type OrderControls,
  type PointedMember,
} from './order-member';

export function rowLook(isUp: boolean): string {
  return clsx(
    'grid min-h-(--row) scroll-my-14 grid-cols-[2.75rem_minmax(0,1fr)_7.5rem_3.5rem] items-center gap-x-2 pr-2 text-[15px] tabular-nums',
    isUp ? 'bg-amber/10 shadow-[inset_3px_0_var(--amber)]' : 'hover:bg-ink/3',
  );
}

interface CombatantRowProps {
  member: PointedMember;
  /** The initiative, which is also the handle that drags the row. */
  handle: ReactNode;
  isCrowded: boolean;
  controls: OrderControls;
}

export function CombatantRow({
  member,
  handle,
  isCrowded,
  controls,
}: CombatantRowProps): ReactElement {
  const { actor, armour, isUp, isSelected, hasCursor } = member;
  const { name, vitals, maxHp, combatant } = actor;
  const creature = combatant?.kind === 'creature' ? combatant : null;

  return (
    <div
      {...memberBox(member, controls)}
      className={clsx(
        rowLook(isUp),
        'cursor-(--pick)',
        isOut(actor) && 'text-faint',
        (isSelected || hasCursor) && 'outline-1',
        isCrowded ? '-outline-offset-1' : '-outline-offset-3',
        pointedLook(member),
      )}
    >
      {handle}
      <div
        className={clsx(
          'flex min-w-0 flex-wrap items-center gap-y-1',
          isCrowded ? 'gap-x-1.5 py-px' : 'gap-x-2.5 py-0.5',
        )}
      >
        <button
          type="button"
          aria-label={name}
          aria-pressed={isSelected}
          title={name}
          className={clsx(
            'flex min-h-6 cursor-[inherit]! items-center gap-2.5',
            // A long name gives way to its chips before they take a second line.
            isCrowded ? 'max-w-max min-w-0 grow basis-36' : 'max-w-full',
          )}
        >
          <b className="truncate normal-nums">{creature?.name ?? name}</b>
          {creature && creature.mark !== null && (
            <Mark
              letter={letterFor(creature.mark)}
              colour={colourOf(creature)}
              className={clsx(isOut(actor) && 'grayscale')}
            />
          )}
        </button>
        <Badges actor={actor} isBrief={isCrowded} />
      </div>
      <button
        type="button"
        aria-label={`${vitals.hp} / ${maxHp} HP. Damage ${name}`}
        title="Deal damage, or heal with a minus"
        onClick={opens(controls, 'damage', actor.id)}
        className={clsx(
          'hover:bg-ink/6 cursor-[inherit]! rounded-md px-1.5 text-left whitespace-nowrap',
          isCrowded ? 'pb-0.5 leading-4.5' : 'pb-1 leading-snug',
        )}
      >
        <b>{vitals.hp}</b>
        <span className="text-soft"> / {maxHp}</span>
        {vitals.tempHp > 0 && <span className="text-green text-[13px]"> +{vitals.tempHp}</span>}
        <HpBar hp={vitals.hp} maxHp={maxHp} />
      </button>
      <ArmourButton actor={actor} armour={armour} onClick={opens(controls, 'set', actor.id)} />
    </div>
  );
}
