'use client';

import type { ReactElement } from 'react';
import { TypedOver, TypedRow } from '@/components/prep/reskins/typed-over';
import type { BlockEditorProps } from '@/components/rulesets/prep-panels';
import { Checkbox } from '@/components/ui/field';
import { typedNumber } from '@/components/ui/typed-number';
import { signed } from '@/lib/dice';
import type { Bases } from '@/lib/engine/reskin/contract';
import { readChanges, withChanges } from '@/lib/rulesets/whitebox/bestiary/changes';
import type { Creature } from '@/lib/rulesets/whitebox/creature';
import { figuresOf, otherAc } from '@/lib/rulesets/whitebox/creature-figures';
import { AttackRows, SpecialRows, type Editing } from './entry-rows';
import { Part, StatLine } from './stat-line';

type NumberField = 'hp' | 'bonus' | 'save' | 'xp' | 'morale' | 'move';

function Figures({ block, change }: Editing): ReactElement {
  const following = figuresOf({ ...block, hp: null, bonus: null, save: null, xp: null });

  /** `blank` is what the figure is while nothing is typed. */
  const figure = (field: NumberField, label: string, blank?: string | number): ReactElement => (
    <TypedOver
      isShort
      label={label}
      value={String(block[field] ?? '')}
      example={String(blank ?? '')}
      // With no slack, the last digit of an italic figure wraps out of sight.
      className="[&_textarea]:px-0"
      onSave={(text) => change(label, () => ({ [field]: typedNumber(text) }))}
    />
  );
  const armour = (label: string, onScale: (ac: number) => number): ReactElement => (
    <TypedOver
      isShort
      label={label}
      value={String(onScale(block.ac))}
      onSave={(text) => change('AC', () => ({ ac: onScale(typedNumber(text) ?? NaN) }))}
    />
  );

  const figures = {
    HD: (
      <TypedOver
        isShort
        label="Hit dice"
        value={block.hitDice}
        onSave={(hitDice) => change('hit dice', () => ({ hitDice }))}
      />
    ),
    HP: figure('hp', 'HP', following.hp),
    AC: (
      <span className="whitespace-nowrap">
        {armour('Ascending AC', (ac) => ac)} [{armour('Descending AC', otherAc)}]
      </span>
    ),
    'To hit': figure('bonus', 'Attack bonus', signed(following.bonus)),
    Save: figure('save', 'Save', following.save),
    Move: figure('move', 'Move'),
    Morale: figure('morale', 'Morale', 'Fearless'),
    XP: figure('xp', 'XP', following.xp),
  };
  return (
    <TypedRow>
      <StatLine figures={figures} />
      <p className="text-faint pt-1 text-xs">
        HP, to hit, save and XP follow the hit dice while they are blank. Type AC on either scale.
      </p>
    </TypedRow>
  );
}

/** A stat line in which everything can be typed over. */
export function BlockEditor(props: BlockEditorProps): ReactElement {
  const { creature, built, title, story, onChange } = props;
  const block = built.block as Creature;
  const bases = built.bases as Bases<Creature>;
  const editing: Editing = {
    block,
    bases,
    changes: readChanges(creature.changes),
    change: (what, change) =>
      onChange(`editing ${block.name}: ${what}`, (stored) => {
        const changes = readChanges(stored);
        return readChanges({ ...changes, ...change(withChanges(bases, changes), changes) });
      }),
  };
  const { change } = editing;

  return (
    <article aria-label={creature.name} className="@container min-w-0">
      <header className="border-amber/60 grid grid-cols-1 gap-1 border-b-2 pb-2">
        <TypedRow>{title}</TypedRow>
        <TypedRow>
          <div className="text-soft flex flex-wrap items-center justify-between gap-x-4">
            <TypedOver
              isShort
              label="Type"
              example="Type, such as undead"
              value={block.type}
              onSave={(type) => change('type', () => ({ type }))}
              className="-ml-1"
            />
            <Checkbox
              checked={block.isLeader}
              onChange={({ target }) => change('leader', () => ({ isLeader: target.checked }))}
              className="text-[13px]"
            >
              A leader, whose fall tests morale
            </Checkbox>
          </div>
        </TypedRow>
      </header>
      <TypedRow>{story}</TypedRow>
      <Figures {...editing} />
      <AttackRows {...editing} />
      <SpecialRows {...editing} />
      <Part title="Appearing">
        <TypedRow>
          <TypedOver
            isShort
            label="Number appearing"
            example="2d6"
            blank="any number"
            value={block.appearing}
            onSave={(appearing) => change('number appearing', () => ({ appearing }))}
          />
        </TypedRow>
      </Part>
      <Part title="In play">
        <TypedRow>
          <TypedOver
            isProse
            label="Notes"
            example="What it wants, and how it fights"
            value={block.notes}
            onSave={(notes) => change('notes', () => ({ notes }))}
            className="w-full"
          />
        </TypedRow>
      </Part>
    </article>
  );
}
