'use client';

import { useId, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Field, Input } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { NumberInput } from '@/components/ui/number-input';
import { otherAc } from '@/lib/rulesets/whitebox/creature-figures';
import { heroSheetSchema, HIGHEST_LEVEL, type HeroSheet } from '@/lib/rulesets/whitebox/hero';
import {
  CALLINGS,
  findCalling,
  usualFigures,
  type Calling,
} from '@/lib/rulesets/whitebox/party/callings';
import { useWhiteboxSettings } from '../use-whitebox';
import { AcDoubt } from './ac-doubt';
import { CoinInput } from './coin-input';

type Figure = Exclude<keyof HeroSheet, 'calling'>;

/** A blank is left out, and so takes the sheet's default. */
type Draft = Partial<HeroSheet>;

const DEFAULTS: Draft = { ...heroSheetSchema.parse({ maxHp: 1 }), maxHp: undefined };

interface HeroFieldsProps {
  sheet: unknown;
  onChange(sheet: unknown): void;
}

export function HeroFields({ sheet, onChange }: HeroFieldsProps): ReactElement {
  const draft = (sheet ?? {}) as Draft;
  const { acScale } = useWhiteboxSettings();
  const headingId = useId();
  // While a level is being retyped, the figures still belong to the last whole one.
  const [lastLevel, setLastLevel] = useState(draft.level ?? 1);
  if (sheet === undefined && lastLevel !== 1) setLastLevel(1);
  const [wasPaid] = useState(Boolean(draft.wage));
  const calling = findCalling(draft.calling ?? '');

  function change(changes: Draft): void {
    onChange({ ...draft, ...changes });
  }

  function choose(chosen: Calling): void {
    change({ calling: chosen.name, ...usualFigures(chosen, lastLevel) });
  }

  /** Figures that are still the calling's usual ones follow the level. */
  function changeLevel(level: number | null): void {
    if (level === null || !(level >= 0 && level <= HIGHEST_LEVEL))
      return change({ level: level ?? undefined });
    setLastLevel(level);
    if (!calling) return change({ level });
    const was: Draft = usualFigures(calling, lastLevel);
    const following = Object.entries(usualFigures(calling, level)).filter(
      ([name]) => draft[name as Figure] === was[name as Figure],
    );
    change({ level, ...Object.fromEntries(following) });
  }

  function figure(name: Figure, label: string): ReactElement {
    return (
      <Field label={label}>
        <NumberInput
          value={draft[name] ?? null}
          placeholder={String(DEFAULTS[name] ?? '')}
          onChange={(value) => change({ [name]: value ?? undefined })}
        />
      </Field>
    );
  }

  const onScale = (ac: number): number => (acScale === 'ascending' ? ac : otherAc(ac));
  const ac = draft.ac ?? DEFAULTS.ac ?? NaN;
  const otherScale = acScale === 'ascending' ? 'descending' : 'ascending';

  return (
    <div className="grid gap-3">
      <div role="group" aria-labelledby={headingId} className="grid gap-1">
        <p id={headingId} className="label">
          Fill in our house figures for a
        </p>
        <div className="flex flex-wrap gap-1.5">
          {CALLINGS.map((each) => (
            <Button key={each.name} onClick={() => choose(each)}>
              {each.name}
            </Button>
          ))}
        </div>
      </div>
      <div className="grid grid-cols-4 gap-2">
        <Field
          label="Calling"
          className="col-span-2"
          hint={draft.calling && !calling && 'Gains levels at a fighter’s XP.'}
        >
          <Input
            maxLength={60}
            placeholder="Any name"
            value={draft.calling ?? ''}
            onChange={({ target }) => change({ calling: target.value })}
          />
        </Field>
        <Field label="Level">
          <NumberInput value={draft.level ?? null} placeholder="1" onChange={changeLevel} />
        </Field>
        {figure('maxHp', 'Max HP')}
        <Field
          label={`AC, ${acScale}`}
          className="col-span-2"
          hint={!Number.isNaN(ac) && `That is ${otherAc(onScale(ac))} ${otherScale}.`}
        >
          <NumberInput
            value={draft.ac === undefined ? null : onScale(draft.ac)}
            placeholder={String(onScale(ac))}
            onChange={(typed) => change({ ac: typed === null ? undefined : onScale(typed) })}
          />
        </Field>
        {figure('attackBonus', 'To hit, +')}
        {figure('damageBonus', 'Damage, +')}
        {figure('save', 'Save')}
        {figure('load', 'Load')}
        {figure('xpBonus', 'XP bonus, %')}
      </div>
      <AcDoubt acs={[ac]} onSwitch={() => change({ ac: otherAc(ac) })} />
      <Folded title="As a hireling" gist="Wage and loyalty" startsOpen={wasPaid}>
        <div className="grid grid-cols-2 gap-2">
          <Field label="Wage, a day">
            <CoinInput
              value={draft.wage ?? null}
              placeholder="None"
              onChange={(wage) => change({ wage: wage ?? undefined })}
            />
          </Field>
          {figure('loyalty', 'Loyalty, 2 to 12')}
        </div>
      </Folded>
    </div>
  );
}
