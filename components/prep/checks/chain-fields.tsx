'use client';

import { useState, type ReactElement } from 'react';
import { Field, Input, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import { typedChain, type ChainDraft } from './chain-draft';
import { PassiveChip } from './passive-chip';
import { RollFields } from './roll-fields';

interface ChainProps {
  chain: ChainDraft;
  onChange(chain: ChainDraft): void;
}

function PassiveFields({ chain, onChange }: ChainProps): ReactElement {
  const { skills, passiveSkill = 'Any' } = useCampaign().rules;
  const others = new Set([...skills, chain.passiveUsing]);
  return (
    <div className="grid grid-cols-[1fr_auto] content-start gap-x-1.5 gap-y-1">
      <Field label="Passive">
        <Select
          value={chain.passiveUsing}
          onChange={({ target }) => onChange({ ...chain, passiveUsing: target.value })}
        >
          <option value="">{passiveSkill}</option>
          {[...others]
            .filter((skill) => skill !== '' && skill !== passiveSkill)
            .map((skill) => (
              <option key={skill}>{skill}</option>
            ))}
        </Select>
      </Field>
      <Field label="Score">
        <NumberInput
          aria-label="Passive score"
          value={chain.passive}
          onChange={(passive) => onChange({ ...chain, passive })}
          className="w-14"
        />
      </Field>
      <p className="text-faint col-span-2 flex h-4 items-center justify-between gap-1 text-xs">
        Noticed without trying.
        {chain.passive ? <PassiveChip isInForm check={chain} /> : null}
      </p>
    </div>
  );
}

/** The rolls of a check or a trap, as far as the campaign's rules have them. */
export function ChainFields(props: ChainProps & { attemptHint: string }): ReactElement {
  const { chain, attemptHint, onChange } = props;
  const { rules } = useCampaign();
  const [hasPassive] = useState(rules.passiveSkill !== undefined || chain.passive !== null);
  const change = (fields: Partial<ChainDraft>): void => onChange({ ...chain, ...fields });
  const { attempt, springs } = typedChain(chain);

  return (
    <>
      {hasPassive && <PassiveFields chain={chain} onChange={onChange} />}
      {typeof chain.attempt === 'string' ? (
        <Field label="Chance" hint={attemptHint}>
          <Input
            placeholder="1 in 6"
            value={chain.attempt}
            onChange={({ target }) => change({ attempt: target.value })}
          />
        </Field>
      ) : (
        <RollFields
          label="Roll"
          hint={attemptHint}
          names={rules.skills}
          roll={chain.attempt}
          onChange={(roll) => change({ attempt: roll })}
        />
      )}
      {chain.springs !== null && (
        <Field label="Springs on" hint="For each who comes by.">
          <Input
            placeholder="2 in 6"
            value={chain.springs}
            onChange={({ target }) => change({ springs: target.value })}
          />
        </Field>
      )}
      <RollFields
        label="Save"
        hint={attempt && !springs ? 'For whoever fails that roll.' : 'For whoever it catches.'}
        names={rules.saves.length > 0 ? rules.saves : rules.skills}
        roll={chain.save}
        onChange={(save) => change({ save })}
      />
    </>
  );
}
