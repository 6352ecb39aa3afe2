'use client';

import type { ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { capitalised } from '@/lib/engine/words';
import {
  isHostile,
  needsAttackRoll,
  TARGETS,
  type Action,
  type Inflicted,
} from '@/lib/rulesets/oddwater/action';
import { ELEMENTS } from '@/lib/rulesets/oddwater/elements';
import { writtenChances } from '@/lib/rulesets/oddwater/scaling';
import { isHarmful, STATUS_KINDS, STATUS_NAMES } from '@/lib/rulesets/oddwater/statuses';
import { TARGET_WORDS } from '../tracker/move-words';
import { ChoiceField, NumberField, Ticks } from './sheet-inputs';

const KINDS = [
  ['weapon', 'Weapon'],
  ['spell', 'Spell'],
  ['supply', 'No bonus'],
] as const;
const EFFECTS = [
  ['damage', 'Damage'],
  ['heal', 'Heal'],
  ['restore', 'Restore mana or stamina'],
  ['none', 'No dice'],
] as const;
const NONE = [null, 'None'] as const;
const TARGET_CHOICES = TARGETS.map((each) => [each, TARGET_WORDS[each]] as const);
const ELEMENT_CHOICES = [NONE, ...ELEMENTS.map((each) => [each, capitalised(each)] as const)];
const STATUS_CHOICES = [NONE, ...STATUS_NAMES.map((each) => [each, each] as const)];
const SURE_STATUS = { chance: 100, resistedChance: null, isFixed: false, turns: null };
const ROW = 'grid grid-cols-2 gap-2 @lg:grid-cols-4';

interface PartProps {
  action: Action;
  change(part: Partial<Action>): void;
}

function StatusNumbers(props: { status: Inflicted; change: PartProps['change'] }): ReactElement {
  const { status, change } = props;
  const usual = useHouse().statuses[status.name];
  const set = (part: Partial<Inflicted>): void => change({ status: { ...status, ...part } });
  const usualResisted = writtenChances({ ...status, resistedChance: null }).resistedChance;
  return (
    <>
      <NumberField
        label="Chance, %"
        blank={100}
        value={status.chance}
        onChange={(chance) => set({ chance })}
      />
      {STATUS_KINDS[status.name] !== 'stance' && (
        <Field label="Turns">
          <NumberInput
            placeholder={`${usual.turns}, as usual`}
            value={status.turns}
            onChange={(turns) => set({ turns })}
          />
        </Field>
      )}
      {status.name === 'Frozen' && (
        <Field label="If resisted, %">
          <NumberInput
            placeholder={String(usualResisted || 0)}
            value={status.resistedChance}
            onChange={(resistedChance) => set({ resistedChance })}
          />
        </Field>
      )}
    </>
  );
}

function Effect({ action, change, die }: PartProps & { die: string }): ReactElement {
  return (
    <div className={ROW}>
      <ChoiceField
        label="Effect"
        value={action.effect}
        choices={EFFECTS}
        onChange={(effect) => change({ effect })}
      />
      {action.effect !== 'none' && (
        <Field label="Dice">
          <Input
            placeholder={`${die}, their own die`}
            value={action.dice}
            onChange={({ target }) => change({ dice: target.value })}
          />
        </Field>
      )}
      {action.effect === 'damage' && (
        <ChoiceField
          label="Element"
          value={action.element}
          choices={ELEMENT_CHOICES}
          onChange={(element) => change({ element })}
        />
      )}
      {needsAttackRoll(action) && (
        <NumberField
          label="Accuracy"
          blank={0}
          value={action.accuracy}
          onChange={(accuracy) => change({ accuracy })}
        />
      )}
    </div>
  );
}

interface ActionFieldsProps extends PartProps {
  /** Its user's own. */
  die: string;
  /** A creature's actions cost nothing. */
  isFree?: boolean;
}

/** It asks only what the choices so far leave open. */
export function ActionFields({ action, change, die, isFree }: ActionFieldsProps): ReactElement {
  const { status, cures } = action;
  return (
    <div className="@container grid grid-cols-1 gap-2.5">
      <div className={ROW}>
        <Field label="Action name">
          <Input
            required
            autoFocus={action.name === ''}
            placeholder="Low Blow"
            maxLength={200}
            value={action.name}
            onChange={({ target }) => change({ name: target.value })}
          />
        </Field>
        <ChoiceField
          label="Kind"
          value={action.kind}
          choices={KINDS}
          onChange={(kind) => change({ kind })}
        />
        <ChoiceField
          label="Targets"
          value={action.targets}
          choices={TARGET_CHOICES}
          onChange={(targets) => change({ targets })}
        />
        {!isFree && (
          <NumberField
            label="Cost"
            blank={0}
            value={action.cost}
            onChange={(cost) => change({ cost })}
          />
        )}
      </div>
      <Effect action={action} change={change} die={die} />
      <div className={ROW}>
        <ChoiceField
          label="Status"
          value={status?.name ?? null}
          choices={STATUS_CHOICES}
          onChange={(name) =>
            change({ status: name && { ...SURE_STATUS, chance: status?.chance ?? 100, name } })
          }
        />
        {status && <StatusNumbers status={status} change={change} />}
      </div>
      <div className="flex flex-wrap gap-x-4 text-[13px] empty:hidden">
        {isHostile(action) && (
          <Checkbox
            checked={action.isAutomatic}
            onChange={({ target }) => change({ isAutomatic: target.checked })}
          >
            Automatic: no attack roll
          </Checkbox>
        )}
        {action.effect === 'damage' && (
          <Checkbox
            checked={action.isLessenedByDefend}
            onChange={({ target }) => change({ isLessenedByDefend: target.checked })}
          >
            Lessened by Defend
          </Checkbox>
        )}
      </div>
      <Ticks
        legend={isHostile(action) ? 'Ends on its target' : 'Cures'}
        // Against an enemy, it is their boons that are worth ending.
        names={STATUS_NAMES.filter(
          (name) => isHarmful(name) !== isHostile(action) || cures.includes(name),
        )}
        ticked={cures}
        onChange={(ticked) => change({ cures: ticked })}
      />
      <Field label="Description">
        <Input
          placeholder="Optional"
          maxLength={2000}
          value={action.text}
          onChange={({ target }) => change({ text: target.value })}
        />
      </Field>
    </div>
  );
}
