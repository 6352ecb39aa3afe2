import type { ReactElement, ReactNode } from 'react';
import { Rollable } from '@/components/table/rollable';
import { hasDice } from '@/lib/dice';
import { initiativeOf, type Creature } from '@/lib/rulesets/fifth/creature';
import { formatCr } from '@/lib/rulesets/fifth/experience';
import { D20Roll } from './d20-roll';

/** The four figures that a GM looks down for. */
export function Vitals({ creature, name }: { creature: Creature; name: string }): ReactElement {
  const { ac, acNote, hp, hitDice, cr, xp } = creature;
  return (
    <dl className="grid grid-cols-[3fr_5fr_4.5fr_4.5fr] @md:grid-cols-4 py-2.5 text-center tabular-nums">
      <Vital label="AC" figure={ac}>
        {acNote}
      </Vital>
      <Vital label="HP" figure={hp}>
        {hasDice(hitDice) && (
          <Rollable notation={hitDice} label={`${name}: hit points`}>
            {hitDice}
          </Rollable>
        )}
      </Vital>
      <Vital
        label="Initiative"
        figure={<D20Roll bonus={initiativeOf(creature)} label={`${name}: initiative`} />}
      />
      <Vital label="CR" figure={formatCr(cr)}>
        {xp.toLocaleString('en-GB')} XP
      </Vital>
    </dl>
  );
}

interface VitalProps {
  label: string;
  figure: ReactNode;
  children?: ReactNode;
}

function Vital({ label, figure, children }: VitalProps): ReactElement {
  return (
    <div className="not-first:border-l">
      <dt className="label">{label}</dt>
      <dd className="text-xl leading-7 font-semibold">{figure}</dd>
      {children && <dd className="text-soft text-[13px] leading-6">{children}</dd>}
    </div>
  );
}
