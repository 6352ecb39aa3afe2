'use client';

import { useState, type ReactElement } from 'react';
import { Folded } from '@/components/ui/folded';
import { Stat } from '@/components/party/stat';
import { Field, Input } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { signed, withBonus } from '@/lib/dice';
import { capitalised } from '@/lib/engine/words';
import { actionSchema } from '@/lib/rulesets/oddwater/action';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { heroNumbers, heroSheetSchema, type HeroSheet } from '@/lib/rulesets/oddwater/hero';
import { useHouse } from '../use-oddwater';
import { ActionFields } from './action-fields';
import { ActionList } from './action-list';
import { actionInWords } from './action-words';
import { newAction, sheetDraftOf, type SheetPartProps } from './sheet-draft';
import { Defences, Improvements, LegacyGear } from './sheet-folds';
import { NumberField } from './sheet-inputs';

type NumberKey = {
  [Key in keyof HeroSheet]: HeroSheet[Key] extends number ? Key : never;
}[keyof HeroSheet];

function BaseNumbers({ draft, change }: SheetPartProps): ReactElement {
  const field = (key: NumberKey, label: string, blank?: number): ReactElement => (
    <NumberField
      label={label}
      blank={blank}
      value={draft[key]}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <div className="grid grid-cols-3 gap-2 sm:grid-cols-5">
      <Field label="Calling">
        <Input
          placeholder="Knight"
          maxLength={60}
          value={draft.calling}
          onChange={({ target }) => change({ calling: target.value })}
        />
      </Field>
      {field('level', 'Level', 1)}
      {field('baseHp', 'Base HP')}
      {field('baseAc', 'Base AC')}
      {field('baseAttack', 'Base Attack', 0)}
      <Field label="Damage die">
        <Input
          value={draft.die}
          onChange={({ target }) => change({ die: target.value })}
          className="text-center"
        />
      </Field>
      {field('baseDamageBonus', 'Damage bonus', 0)}
      {field('initiative', 'Initiative', 0)}
      {field('baseMana', 'Base mana', 0)}
      {!(draft.baseMana > 0) && field('baseStamina', 'Or base stamina', 2)}
    </div>
  );
}

function Totals({ sheet }: { sheet: HeroSheet }): ReactElement {
  const { attackBuff } = companyOf(useTable());
  const numbers = heroNumbers(sheet, attackBuff);
  return (
    <dl className="flex flex-wrap gap-x-8 font-semibold tabular-nums">
      <Stat name="Max HP">{numbers.maxHp}</Stat>
      <Stat name="AC">{numbers.ac}</Stat>
      <Stat name={attackBuff === 0 ? 'Attack' : 'Attack, with buff'}>{signed(numbers.attack)}</Stat>
      <Stat name="Damage">{withBonus(sheet.die, numbers.damageBonus)}</Stat>
      <Stat name="Spell bonus">{signed(numbers.spellBonus)}</Stat>
      <Stat name={capitalised(numbers.resource)}>{numbers.maxResource}</Stat>
    </dl>
  );
}

/** `sheet` is null while the hero's own numbers are unfinished. */
function HeroActions(props: SheetPartProps & { sheet: HeroSheet | null }): ReactElement {
  const { draft, change, sheet } = props;
  const house = useHouse();
  const { attackBuff } = companyOf(useTable());
  return (
    <ActionList
      actions={draft.actions}
      onChange={(actions) => change({ actions })}
      blank={() => newAction(draft.actions)}
      wordsOf={(action) => actionInWords(actionSchema.parse(action), house, sheet, attackBuff)}
      fieldsOf={(action, set) => <ActionFields action={action} change={set} die={draft.die} />}
      note="The Company’s spells and supplies come after these, by themselves."
    />
  );
}

interface HeroFieldsProps {
  /** Undefined for a new hero. */
  sheet: unknown;
  onChange(sheet: unknown): void;
}

export function HeroFields({ sheet, onChange }: HeroFieldsProps): ReactElement {
  const draft = sheetDraftOf(sheet);
  const [isNew] = useState(sheet === undefined);
  const [levelBefore] = useState(draft.level);
  const part: SheetPartProps = { draft, change: (changes) => onChange({ ...draft, ...changes }) };
  // An action that is half typed has no bearing on the hero's numbers.
  const { data: sound = null, error } = heroSheetSchema.safeParse({ ...draft, actions: [] });
  const wanting = sheet === undefined ? 'Base HP and AC are all that it needs.' : undefined;

  return (
    <div className="grid grid-cols-1 gap-3">
      <BaseNumbers {...part} />
      {!isNew && draft.level > levelBefore && (
        <p className="text-amber text-[13px]">
          A level typed here costs no XP. To pay for it, buy it in Town instead.
        </p>
      )}
      <section
        aria-label="What it comes to"
        className="bg-page flex min-h-14 items-center gap-8 rounded-lg px-3.5 py-2"
      >
        <h3 className="text-amber shrink-0 text-[13px] font-medium">Comes to</h3>
        {sound && <Totals sheet={sound} />}
        {error && <p className="text-faint">{wanting ?? error.issues[0]?.message}</p>}
      </section>
      <div className="border-b">
        <Folded
          title="Actions"
          gist={draft.actions.map(({ name }) => name).join(', ') || 'none'}
          startsOpen={!isNew}
        >
          <HeroActions {...part} sheet={sound} />
        </Folded>
        <Improvements {...part} />
        <Defences {...part} />
        <LegacyGear {...part} />
      </div>
    </div>
  );
}
