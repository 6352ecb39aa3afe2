'use client';

import type { ReactElement } from 'react';
import { TierOptions } from '@/components/rulesets/oddwater/tier-options';
import { Field, Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import type { Approach, Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { dcOf } from '@/lib/rulesets/oddwater/challenges/judge';
import { adventurers, companyOf } from '@/lib/rulesets/oddwater/company';
import { tierSchema } from '@/lib/rulesets/oddwater/tiers';
import { RestedNote } from '../../rested-note';
import { useHouse } from '../../use-oddwater';
import { WhoseDc } from '../whose-dc';
import { approachWords } from '../words';
import type { ChoiceProps } from './choices';

interface ApproachChoiceProps extends Pick<ChoiceProps, 'onChoose'> {
  challenge: Challenge;
  chosen: Approach;
}

export function ApproachChoice({ challenge, chosen, onChoose }: ApproachChoiceProps): ReactElement {
  const house = useHouse();
  return (
    <fieldset className="grid min-w-0 gap-1">
      <legend className="label mb-1">Approach</legend>
      {challenge.approaches.map((approach) => (
        <label
          key={approach.id}
          className="has-checked:border-amber flex items-center gap-2 rounded-[7px] border px-2.5 py-1.5"
        >
          <input
            type="radio"
            name="approach"
            checked={approach.id === chosen.id}
            onChange={() => onChoose({ approachId: approach.id })}
            className="accent-amber size-4 shrink-0"
          />
          <span className="min-w-0 wrap-anywhere">
            <b>
              {approach.skill} DC {dcOf(approach, house)}
            </b>{' '}
            <WhoseDc dc={approach.dc} />{' '}
            <span className="text-soft">{approachWords(approach)}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function WhoAndTier(props: ChoiceProps & { challenge: Challenge }): ReactElement {
  const { challenge, choices, onChoose } = props;
  const table = useTable();
  const heroes = adventurers(table);
  return (
    <div className="grid grid-cols-2 gap-3">
      <Field
        label={challenge.form === 'hazard' ? 'Who is in front' : 'Who tries'}
        hint={heroes.length === 0 && 'No hero is present. Add some on the Party page.'}
      >
        <Select
          value={choices.heroId ?? heroes[0]?.id ?? ''}
          onChange={({ target }) => onChoose({ heroId: target.value })}
        >
          {heroes.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Tier">
        <Select
          value={choices.tier ?? challenge.tier ?? companyOf(table).tier}
          onChange={({ target }) => onChoose({ tier: tierSchema.parse(target.value) })}
        >
          <TierOptions />
        </Select>
      </Field>
      <RestedNote />
    </div>
  );
}
