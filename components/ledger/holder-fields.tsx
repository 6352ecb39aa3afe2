'use client';

import type { ReactElement, ReactNode } from 'react';
import { Checkbox, Field, Select } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { FULL_SHARE, PURSE, shareOf, type Hero, type Party } from '@/lib/engine/state/party';

interface HolderFieldProps {
  label: string;
  value: string;
  /** Someone who is not on offer. */
  except?: string;
  isPurseOnly?: boolean;
  hint?: string;
  onChange(holder: string): void;
  /** Further options, after the party's. */
  children?: ReactNode;
}

export function HolderField(props: HolderFieldProps): ReactElement {
  const { label, value, except, isPurseOnly, hint, onChange, children } = props;
  const { state, rules } = useTable();
  const holders = [{ id: PURSE, name: rules.economy.purseName }, ...state.party.heroes];
  const options = holders
    .filter(({ id }) => id !== except && (id === PURSE || !isPurseOnly))
    .map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
  return (
    <Field label={label} hint={hint}>
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        {options[0]}
        {children}
        {options.slice(1)}
      </Select>
    </Field>
  );
}

function remarkOn(hero: Hero): string | null {
  if (hero.fallen) return 'fallen';
  if (hero.inReserve) return 'in reserve';
  if (hero.absent) return 'absent';
  const share = shareOf(hero);
  return share > 0 && share !== FULL_SHARE ? `${share}% share` : null;
}

interface RecipientFieldsProps {
  /** In place of the usual heading. */
  legend?: string;
  heroIds: string[];
  onChange(heroIds: string[]): void;
}

export function RecipientFields({ legend, heroIds, onChange }: RecipientFieldsProps): ReactElement {
  const { state, rules } = useTable();
  const { heroes } = state.party;

  function tick(heroId: string, isTicked: boolean): void {
    const ticked = heroes.filter(({ id }) => (id === heroId ? isTicked : heroIds.includes(id)));
    onChange(ticked.map(({ id }) => id));
  }

  return (
    <fieldset className="flex min-w-0 flex-wrap gap-x-4">
      <legend className="label mb-1">
        {legend ?? (rules.economy.splitsXp ? 'Shared among' : 'XP goes to')}
      </legend>
      {heroes.length === 0 && <p className="text-soft">The party has no heroes yet.</p>}
      {heroes.map((hero) => (
        <Checkbox
          key={hero.id}
          checked={heroIds.includes(hero.id)}
          onChange={(event) => tick(hero.id, event.target.checked)}
        >
          <span className="wrap-anywhere">
            {hero.name} <span className="text-faint text-xs">{remarkOn(hero)}</span>
          </span>
        </Checkbox>
      ))}
    </fieldset>
  );
}

/** A hero hands things to the party, and the party to its first hero. */
export function someoneBut(party: Party, holder: string): string {
  return holder === PURSE ? (party.heroes[0]?.id ?? PURSE) : PURSE;
}
