'use client';

import type { ReactElement } from 'react';
import { Input, Select } from '@/components/ui/field';
import { Kbd } from '@/components/ui/kbd';
import { NumberInput } from '@/components/ui/number-input';
import type { Actor } from '@/lib/engine/actors';
import { isArea, spreadOver } from '@/lib/rulesets/fifth/combat/plan';
import type { Way } from '@/lib/rulesets/fifth/combat/ways';
import { castingFor } from '@/lib/rulesets/fifth/spells/casting';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';
import type { Options } from './entries';
import { placeAmong, type Variant } from './variants';

interface FieldProps {
  options: Options;
  set: (changes: Options) => void;
}

export function VariantFields({
  lists,
  hotkey,
  options,
  set,
}: FieldProps & { lists: { name: string; all: Variant[] }[]; hotkey?: string }): ReactElement {
  return (
    <>
      {lists.map(({ name, all }, place) => (
        <div key={name} className="flex items-center gap-2">
          <Select
            aria-label={name}
            className="min-w-0 grow"
            value={placeAmong(all, options)}
            onChange={({ target }) => {
              set(all[target.selectedIndex]?.options ?? {});
              // The page's keys are silent while it has the focus.
              if (hotkey) target.blur();
            }}
          >
            {all.map(({ label }, value) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
          {place === 0 && hotkey && <Kbd>{hotkey}</Kbd>}
        </div>
      ))}
    </>
  );
}

/** Who takes which, once several attacks have several targets. */
export function SpreadFields({
  way,
  targets,
  options,
  set,
}: FieldProps & { way: Way; targets: Actor[] }): ReactElement | null {
  if (way.moves.length < 2 || targets.length < 2) return null;
  const spread = spreadOver(
    targets.map(({ id }) => id),
    way.moves.length,
    options.spread,
  );
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2.5 gap-y-1 text-[13px]">
      {way.moves.map(
        (move, place) =>
          !isArea(move) && (
            <label key={place} className="contents">
              {move.name}
              <Select
                value={spread[place]}
                onChange={({ target }) => {
                  set({ spread: spread.with(place, target.value) });
                  target.blur();
                }}
              >
                {targets.map(({ id, name: who }) => (
                  <option key={id} value={id}>
                    {who}
                  </option>
                ))}
              </Select>
            </label>
          ),
      )}
    </div>
  );
}

interface TotalFieldProps {
  way: Way;
  total: string;
  onType: (total: string) => void;
}

export function TotalField({
  way: {
    moves: [move],
  },
  total,
  onType,
}: TotalFieldProps): ReactElement {
  const part = move?.damage?.[0];
  return (
    <label className="flex items-center gap-2.5 text-[13px]">
      <Input
        aria-label="Total"
        inputMode="numeric"
        placeholder="total"
        className="w-20 shrink-0 text-center tabular-nums"
        value={total}
        onChange={({ target }) => onType(target.value.replace(/\D/g, '').slice(0, 4))}
      />
      <span className="text-soft">
        Type the {part ? `${part.type} damage` : 'roll'} if you have it, or leave it for later.
      </span>
    </label>
  );
}

/** Shown only where nobody has given the caster's DC, and the spell uses it. */
export function DcField({
  actor,
  rule,
  options,
  set,
}: FieldProps & { actor: Actor; rule: SpellRule }): ReactElement | null {
  const { isAssumed, caster } = castingFor(actor, rule);
  const later = (rule.area ?? rule.effect)?.eachTurn?.save;
  if (!isAssumed || !(rule.save ?? rule.attack ?? rule.addsModifier ?? later)) return null;
  return (
    <label className="flex items-center gap-2.5 text-[13px]">
      <NumberInput
        className="w-20 shrink-0"
        aria-label="Spell save DC"
        placeholder={String(caster.dc)}
        value={options.dc ?? null}
        onChange={(dc) => set({ dc: dc ?? undefined })}
      />
      <span className="text-soft">
        Spell save DC. {actor.name} has none written down, so {caster.dc} is assumed.
      </span>
    </label>
  );
}
