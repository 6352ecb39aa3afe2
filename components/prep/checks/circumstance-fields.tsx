'use client';

import type { ReactElement } from 'react';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { Stepper } from '@/components/ui/number-input';
import { useCampaign } from '@/lib/client/use-campaign';
import { signed } from '@/lib/dice';
import { hurryModifier, timeInWords, UNSEARCHED_PENALTY } from '@/lib/engine/night/hurry';
import {
  describeModifiers,
  modifiersOf,
  MOST_DISTRUST,
  bonusFrom,
  type Circumstances,
} from '@/lib/engine/night/run-check-modifiers';
import { capitalised } from '@/lib/engine/words';
import { dcRollOf } from '@/lib/prep/check-chain';
import { TIME_STEPS, type Check } from '@/lib/prep/records/check';
import type { Step } from './check-words';
import { TakesField, timeNamed } from './takes-field';

interface CircumstanceFieldsProps {
  check: Check;
  step: Step;
  circumstances: Circumstances;
  onChange(change: Partial<Circumstances>): void;
}

function Hurry({ check, circumstances, onChange }: CircumstanceFieldsProps): ReactElement {
  const { hurryPenalty } = useCampaign().settings;
  const takes = circumstances.takes ?? check.takes;
  const faster = takes ? TIME_STEPS.slice(TIME_STEPS.indexOf(takes) + 1) : [];

  return (
    <Folded
      title={check.social ? 'Hurried' : 'Hurried, or not searching'}
      gist={takes ? `takes ${timeInWords(takes)}` : ''}
    >
      <div className="grid grid-cols-2 gap-3">
        {!check.takes && (
          <TakesField takes={takes} onChange={(time) => onChange({ takes: time, spent: null })} />
        )}
        <Field label="Time spent">
          <Select
            disabled={faster.length === 0}
            value={circumstances.spent ?? ''}
            onChange={({ target }) => onChange({ spent: timeNamed(target.value) })}
          >
            <option value="">As long as it takes</option>
            {takes &&
              faster.map((time) => (
                <option key={time} value={time}>
                  {capitalised(timeInWords(time))}, at{' '}
                  {signed(hurryModifier(takes, time, hurryPenalty).amount)}
                </option>
              ))}
          </Select>
        </Field>
      </div>
      {!check.social && (
        <Checkbox
          checked={circumstances.isUnsearched}
          onChange={({ target }) => onChange({ isUnsearched: target.checked })}
        >
          Noticing without searching, at {signed(-UNSEARCHED_PENALTY)}
        </Checkbox>
      )}
    </Folded>
  );
}

/** What the GM may rule about one roll, and what it comes to. */
export function CircumstanceFields(props: CircumstanceFieldsProps): ReactElement {
  const { check, step, circumstances, onChange } = props;
  const { hurryPenalty } = useCampaign().settings;
  const dc = dcRollOf(check, step)?.dc ?? 0;
  const modifiers = modifiersOf(check, step, circumstances, hurryPenalty);

  return (
    <>
      {check.social && (
        <div className="text-soft flex items-center justify-between gap-2 border-t py-1">
          {check.social.against === 'hero'
            ? 'The hero’s distrust, added to the roll'
            : 'Their distrust, taken off the roll'}
          <Stepper
            label="Distrust"
            value={circumstances.distrust}
            min={0}
            max={MOST_DISTRUST}
            onChange={(distrust) => onChange({ distrust })}
          />
        </div>
      )}
      {step === 'attempt' && <Hurry {...props} />}
      <p role="status" className="text-soft text-[13px] tabular-nums">
        {modifiers.length > 0 && (
          <>
            Each total {describeModifiers(modifiers)}.{' '}
            <b className="text-amber">{dc - bonusFrom(modifiers)} or more passes.</b>
          </>
        )}
      </p>
    </>
  );
}
