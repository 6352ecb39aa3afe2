'use client';

import type { ReactElement } from 'react';
import { Folded } from '@/components/ui/folded';
import { Checkbox } from '@/components/ui/field';
import { IMPROVEMENTS } from '@/lib/rulesets/oddwater/commands';
import { ELEMENTS, type Defences as DefenceLists } from '@/lib/rulesets/oddwater/elements';
import { isHarmful, STATUS_NAMES } from '@/lib/rulesets/oddwater/statuses';
import { GEAR_SLOTS } from '@/lib/rulesets/oddwater/town/gear';
import { IMPROVEMENT_NAMES } from '@/lib/rulesets/oddwater/town/offers';
import { GearFields } from './gear-fields';
import type { SheetPartProps } from './sheet-draft';
import { NumberField, Ticks } from './sheet-inputs';

const IMMUNITIES = [...ELEMENTS, ...STATUS_NAMES.filter(isHarmful)];

export function Improvements({ draft, change }: SheetPartProps): ReactElement {
  const held = IMPROVEMENTS.filter((what) => draft[what] > 0);
  const gist = held.map((what) => `${IMPROVEMENT_NAMES[what]} ${draft[what]}`).join(', ');
  return (
    <Folded title="Training and ranks" gist={gist || 'none'}>
      <div className="grid grid-cols-3 gap-2 sm:grid-cols-5">
        {IMPROVEMENTS.map((what) => (
          <NumberField
            key={what}
            label={IMPROVEMENT_NAMES[what]}
            blank={0}
            value={draft[what]}
            onChange={(steps) => change({ [what]: steps })}
          />
        ))}
      </div>
      <p className="text-faint mt-1.5 text-xs">
        Town sells these, and levels too. What you type here costs nothing, and Town’s caps do not
        bind it.
      </p>
    </Folded>
  );
}

interface DefencesProps {
  draft: DefenceLists;
  change(part: Partial<DefenceLists>): void;
}

export function Defences({ draft, change }: DefencesProps): ReactElement {
  const gist = [
    ...draft.weaknesses.map((each) => `weak to ${each}`),
    ...draft.resistances.map((each) => `resists ${each}`),
    ...(draft.resistsPhysical ? ['resists physical'] : []),
    ...draft.immunities.map((each) => `immune to ${each}`),
  ];
  return (
    <Folded title="Defences" gist={gist.join(', ') || 'none'}>
      <div className="grid grid-cols-1 gap-2">
        <Ticks
          legend="Weak to"
          names={ELEMENTS}
          ticked={draft.weaknesses}
          onChange={(weaknesses) => change({ weaknesses })}
        />
        <Ticks
          legend="Resists"
          names={ELEMENTS}
          ticked={draft.resistances}
          onChange={(resistances) => change({ resistances })}
        />
        <Checkbox
          checked={draft.resistsPhysical}
          onChange={({ target }) => change({ resistsPhysical: target.checked })}
          className="-mt-2 text-[13px]"
        >
          Resists physical damage
        </Checkbox>
        <Ticks
          legend="Immune to"
          names={IMMUNITIES}
          ticked={draft.immunities}
          onChange={(immunities) => change({ immunities })}
        />
      </div>
    </Folded>
  );
}

export function LegacyGear(props: SheetPartProps): ReactElement {
  const gist = GEAR_SLOTS.flatMap((slot) => props.draft[slot]?.name ?? []).join(', ');
  return (
    <Folded title="Legacy gear" gist={gist || 'starter gear only'}>
      <div className="grid grid-cols-1 gap-2">
        {GEAR_SLOTS.map((slot) => (
          <GearFields key={slot} slot={slot} {...props} />
        ))}
      </div>
    </Folded>
  );
}
