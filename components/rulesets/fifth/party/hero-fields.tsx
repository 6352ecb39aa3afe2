'use client';

import type { ReactElement } from 'react';
import { Folded } from '@/components/ui/folded';
import { NumberInput } from '@/components/ui/number-input';
import { Checkbox, Field, Input } from '@/components/ui/field';
import { ABILITIES, DAMAGE_TYPES, shortAbilityName, SKILLS } from '@/lib/rulesets/fifth/terms';
import { HeroActions } from './hero-actions';
import { heroDraftOf, type HeroDraft, type HeroNumber } from './hero-draft';
import { HeroSpells } from './hero-spells';

const NUMBERS: { key: HeroNumber; label: string; name?: string }[] = [
  { key: 'level', label: 'Level' },
  { key: 'ac', label: 'AC' },
  { key: 'maxHp', label: 'Max HP' },
  { key: 'initiative', label: 'Initiative', name: 'Initiative modifier' },
  { key: 'passivePerception', label: 'Passive', name: 'Passive Perception' },
];

interface PartProps {
  draft: HeroDraft;
  change(part: Partial<HeroDraft>): void;
}

function Saves({ draft: { saves }, change }: PartProps): ReactElement {
  const given = ABILITIES.filter((ability) => saves[ability] !== undefined);
  return (
    <Folded
      title="Saving throws"
      gist={given.map(shortAbilityName).join(', ') || 'blanks count as +0'}
    >
      <div className="grid grid-cols-6 gap-2">
        {ABILITIES.map((ability) => (
          <Field key={ability} label={shortAbilityName(ability)}>
            <NumberInput
              placeholder="+0"
              value={saves[ability] ?? null}
              onChange={(bonus) => change({ saves: { ...saves, [ability]: bonus ?? undefined } })}
            />
          </Field>
        ))}
      </div>
    </Folded>
  );
}

const LISTED_SKILLS = Object.keys(SKILLS)
  .filter((skill) => skill !== 'Perception')
  .toSorted();

function Skills({ draft: { skills = {} }, change }: PartProps): ReactElement {
  const given = LISTED_SKILLS.filter((skill) => skills[skill] !== undefined);

  function set(skill: string, bonus: number | null): void {
    const others = Object.entries(skills).filter(([name]) => name !== skill);
    change({ skills: Object.fromEntries(bonus === null ? others : [...others, [skill, bonus]]) });
  }

  return (
    <Folded title="Skills" gist={given.join(', ') || 'blanks count as +0'}>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(10.5rem,1fr))] gap-x-5 gap-y-1">
        {LISTED_SKILLS.map((skill) => (
          <label key={skill} className="flex items-center justify-between gap-2">
            {skill}
            <NumberInput
              placeholder="+0"
              value={skills[skill] ?? null}
              onChange={(bonus) => set(skill, bonus)}
              className="w-12"
            />
          </label>
        ))}
      </div>
    </Folded>
  );
}

function Resistances({ draft: { resistances }, change }: PartProps): ReactElement {
  return (
    <Folded title="Resistances" gist={resistances.join(', ') || 'none'}>
      <div className="grid grid-cols-[repeat(auto-fill,minmax(7rem,1fr))]">
        {DAMAGE_TYPES.map((type) => (
          <Checkbox
            key={type}
            checked={resistances.includes(type)}
            onChange={({ target }) => {
              const others = resistances.filter((other) => other !== type);
              change({ resistances: target.checked ? [...others, type] : others });
            }}
          >
            {type}
          </Checkbox>
        ))}
      </div>
    </Folded>
  );
}

interface HeroFieldsProps {
  /** Undefined for a new hero. */
  sheet: unknown;
  onChange(sheet: unknown): void;
}

export function HeroFields({ sheet, onChange }: HeroFieldsProps): ReactElement {
  const draft = heroDraftOf(sheet);
  const change = (part: Partial<HeroDraft>): void => onChange({ ...draft, ...part });

  return (
    <div className="grid grid-cols-1 gap-3.5">
      <div className="grid grid-cols-5 gap-2">
        {NUMBERS.map(({ key, label, name }) => (
          <Field key={key} label={label}>
            <NumberInput
              aria-label={name}
              title={name}
              value={draft[key]}
              onChange={(value) => change({ [key]: value })}
            />
          </Field>
        ))}
      </div>
      <Field label="Class">
        <Input
          placeholder="Dwarf cleric"
          maxLength={100}
          value={draft.calling}
          onChange={(event) => change({ calling: event.target.value })}
        />
      </Field>
      <div className="border-b">
        <Saves draft={draft} change={change} />
        <Skills draft={draft} change={change} />
        <Resistances draft={draft} change={change} />
        <Folded
          title="Saved actions"
          gist={draft.actions.map(({ name }) => name).join(', ') || 'none'}
        >
          <HeroActions actions={draft.actions} onChange={(actions) => change({ actions })} />
        </Folded>
        <HeroSpells draft={draft} change={change} />
      </div>
    </div>
  );
}
