'use client';

import { useState, type ReactElement } from 'react';
import type { z } from 'zod';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { newRecordId } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { checkSchema, type Check } from '@/lib/prep/records/check';
import { DraftDialog } from '@/components/ui/draft-dialog';
import { NumberInput } from '@/components/ui/number-input';
import { damageParts, damageText, unknownDamageType } from './check-words';
import { PassiveChip } from './passive-chip';
import { RewardField } from './reward-field';
import { Choices, RollFields, type RollDraft } from './roll-fields';

interface CheckEditorProps {
  check?: Check;
  sessionId: string;
  onSave(check: Check): void;
  onClose(): void;
}

const NO_ROLL: RollDraft = { using: '', dc: null };

const PLACES = new Map<unknown, string>([
  ['passive', 'Passive'],
  ['attempt', 'Roll'],
  ['save', 'Save'],
  ['damage', 'Damage'],
  ['failure', 'In the story'],
  ['ends', 'Ends'],
]);

function blankCheck(): Check {
  return { ...checkSchema.parse({ kind: 'check', id: newRecordId(), name: 'New' }), name: '' };
}

function schemaFor(damageTypes: readonly string[]): z.ZodType<Check> {
  return checkSchema.superRefine(({ damage }, context) => {
    const word = unknownDamageType(damage, damageTypes);
    if (word === undefined) return;
    const message = `"${word}" is no damage type. Type the dice alone, and pick a type beside them.`;
    context.addIssue({ code: 'custom', path: ['damage'], message });
  });
}

function rollOrNull(roll: RollDraft): RollDraft | null {
  return roll.using === '' && roll.dc === null ? null : roll;
}

export function CheckEditor({ check, sessionId, onSave, onClose }: CheckEditorProps): ReactElement {
  const { rules } = useCampaign();
  const [draft, setDraft] = useState(() => check ?? blankCheck());
  const [attempt, setAttempt] = useState<RollDraft>(draft.attempt ?? NO_ROLL);
  const [save, setSave] = useState<RollDraft>(draft.save ?? NO_ROLL);
  const [damage, setDamage] = useState(() => damageParts(draft.damage, rules.damageTypes));

  function change(fields: Partial<Check>): void {
    setDraft({ ...draft, ...fields });
  }

  return (
    <DraftDialog
      noun="check"
      isNew={!check}
      draft={{
        ...draft,
        attempt: rollOrNull(attempt),
        save: rollOrNull(save),
        damage: damageText(damage, rules.damageTypes),
      }}
      schema={schemaFor(rules.damageTypes)}
      placeOf={([field]) => PLACES.get(field)}
      onSave={onSave}
      onClose={onClose}
    >
      <Field label="Name">
        <Input
          placeholder="Loose scree"
          value={draft.name}
          onChange={(event) => change({ name: event.target.value })}
        />
      </Field>
      <div className="grid gap-4 sm:grid-cols-3">
        <div className="relative">
          <Field label="Passive" hint="What it takes to notice without trying.">
            <NumberInput
              placeholder="none"
              value={draft.passive}
              onChange={(passive) => change({ passive })}
              className="w-20"
            />
          </Field>
          <span className="absolute top-6 left-22">
            {draft.passive ? <PassiveChip threshold={draft.passive} /> : null}
          </span>
        </div>
        <RollFields
          label="Roll"
          hint="For whoever attempts it."
          names={rules.skills}
          roll={attempt}
          onChange={setAttempt}
        />
        <RollFields
          label="Save"
          hint={rollOrNull(attempt) ? 'For whoever fails that roll.' : 'For whoever it catches.'}
          names={rules.saves}
          roll={save}
          onChange={setSave}
        />
      </div>
      <fieldset className="grid gap-x-4 gap-y-3 rounded-[10px] border px-3 pt-1 pb-3 sm:grid-cols-3">
        <legend className="px-1 font-semibold">
          {rollOrNull(save) ? 'On a failed save' : 'On a failure'}
        </legend>
        <Field label="Damage">
          <Input
            placeholder="2d6"
            value={damage.dice}
            onChange={(event) => setDamage({ ...damage, dice: event.target.value })}
          />
        </Field>
        <Field label="Damage type">
          <Select
            value={damage.type}
            onChange={(event) => setDamage({ ...damage, type: event.target.value })}
          >
            <Choices names={rules.damageTypes} current={damage.type} />
          </Select>
        </Field>
        <Field label="Condition">
          <Select
            value={draft.condition}
            onChange={(event) => change({ condition: event.target.value })}
          >
            <Choices names={rules.conditions.map(({ name }) => name)} current={draft.condition} />
          </Select>
        </Field>
        {damage.dice.trim() !== '' && (
          <Checkbox
            className="-my-1 sm:col-span-3"
            checked={draft.halfOnSuccess}
            onChange={(event) => change({ halfOnSuccess: event.target.checked })}
          >
            Half damage on a success
          </Checkbox>
        )}
        <Field label="In the story" className="sm:col-span-2">
          <Input
            placeholder="The sentries hear it"
            value={draft.failure}
            onChange={(event) => change({ failure: event.target.value })}
          />
        </Field>
        <Field label="Ends">
          <Input
            placeholder="when dug out"
            value={draft.ends}
            onChange={(event) => change({ ends: event.target.value })}
          />
        </Field>
      </fieldset>
      <RewardField
        rewardId={draft.rewardId}
        sessionId={sessionId}
        onChange={(rewardId) => change({ rewardId })}
      />
    </DraftDialog>
  );
}
