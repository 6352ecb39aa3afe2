'use client';

import { Fragment, type ReactElement } from 'react';
import { NumberRow } from '@/components/ui/number-row';
import { signed, withBonus } from '@/lib/dice';
import { formatNumber } from '@/lib/engine/words';
import type { Creature } from '@/lib/rulesets/oddwater/creature';
import { foeNumbers } from '@/lib/rulesets/oddwater/scaling';
import { defenceLines } from './move-words';
import { YoursMark } from './yours-mark';

export function CreatureNumbers(props: { creature: Creature; className?: string }): ReactElement {
  const { maxHp, ac, attack, die, damageBonus, initiative } = foeNumbers(props.creature);
  const figures = {
    HP: formatNumber(maxHp),
    AC: ac,
    Attack: signed(attack),
    Damage: withBonus(die, damageBonus),
    Initiative: initiative,
  };
  return <NumberRow figures={figures} className={props.className} />;
}

/** Defences, multiattack, regeneration and an outgoing multiplier, for those that have them. */
export function Traits({ creature }: { creature: Creature }): ReactElement | null {
  const { attacks, regeneration, outgoingPercent } = foeNumbers(creature);
  const lines = [
    ...defenceLines(creature),
    attacks > 1 && { label: 'Multiattack', what: `${attacks} attacks a turn`, fields: ['attacks'] },
    regeneration > 0 && {
      label: 'Regenerates',
      what: `${regeneration} HP as its turn starts`,
      fields: ['regeneration'],
    },
    outgoingPercent !== 100 && {
      label: 'Outgoing',
      what: `× ${outgoingPercent}%, after the dice and bonus`,
      fields: ['outgoingPercent'],
    },
  ].filter((line) => line !== false);
  if (lines.length === 0) return null;

  return (
    <dl className="grid grid-cols-[6.25rem_minmax(0,1fr)] items-baseline gap-x-2 gap-y-0.5">
      {lines.map(({ label, what, fields }) => (
        <Fragment key={label}>
          <dt className="label">{label}</dt>
          <dd>
            {what} <YoursMark creatureId={creature.id} fields={fields} />
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
