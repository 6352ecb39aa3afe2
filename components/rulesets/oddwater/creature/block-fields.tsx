'use client';

import type { ReactElement } from 'react';
import { Field, Input } from '@/components/ui/field';
import { improvise } from '@/lib/rulesets/oddwater/bestiary';
import type { Creature } from '@/lib/rulesets/oddwater/creature';
import { ActionFields } from '../party/action-fields';
import { ActionList } from '../party/action-list';
import { newAction } from '../party/sheet-draft';
import { Defences } from '../party/sheet-folds';
import { NumberField } from '../party/sheet-inputs';
import { describeHabit } from '../tracker/habits';
import { HabitFields } from './habit-fields';

/** What a file written by hand may have left out. */
const USUAL = improvise({ name: 'Unnamed', hp: 10, ac: 10, xp: 0 });
const USUAL_ACTION = { ...newAction([]), weight: 1, timing: null, fractionPercent: null };

/** It is not parsed, since a half-typed block is no valid one. It is checked when saved. */
function draftOf(block: unknown): Creature {
  const typed = typeof block === 'object' ? { ...USUAL, ...block } : USUAL;
  return { ...typed, actions: typed.actions.map((action) => ({ ...USUAL_ACTION, ...action })) };
}

type NumberKey = {
  [Key in keyof Creature]-?: Creature[Key] extends number ? Key : never;
}[keyof Creature];

interface BlockFieldsProps {
  block: unknown;
  onChange(block: Record<string, unknown>): void;
}

/** A creature from scratch, with its figures at Basic. */
export function BlockFields({ block, onChange }: BlockFieldsProps): ReactElement {
  const draft = draftOf(block);
  const change = (part: Partial<Creature>): void => onChange({ ...draft, ...part });
  const number = (key: NumberKey, label: string, blank?: number): ReactElement => (
    <NumberField
      label={label}
      blank={blank}
      value={draft[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );

  return (
    <>
      <div className="grid grid-cols-3 gap-2">
        <Field label="Type">
          <Input
            placeholder="beast"
            maxLength={60}
            value={draft.type}
            onChange={({ target }) => change({ type: target.value })}
          />
        </Field>
        {number('hp', 'HP')}
        {number('ac', 'AC')}
        {number('attack', 'Attack', 0)}
        <Field label="Damage die">
          <Input
            value={draft.die}
            onChange={({ target }) => change({ die: target.value })}
            className="text-center"
          />
        </Field>
        {number('damageBonus', 'Damage bonus', 0)}
        {number('initiative', 'Initiative', 0)}
        {number('attacks', 'Attacks a turn', 1)}
        {number('regeneration', 'Regeneration', 0)}
        {number('xp', 'XP', 0)}
        {number('gold', 'Gold', 0)}
      </div>
      <ActionList
        actions={draft.actions}
        onChange={(actions) => change({ actions })}
        blank={() => ({ ...USUAL_ACTION, ...newAction(draft.actions) })}
        wordsOf={(action) => describeHabit(draft, action)}
        fieldsOf={(action, set) => (
          <>
            <ActionFields action={action} change={set} die={draft.die} isFree />
            <HabitFields action={action} change={set} />
          </>
        )}
      />
      <div className="border-b">
        <Defences draft={draft} change={change} />
      </div>
    </>
  );
}
