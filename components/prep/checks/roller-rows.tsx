'use client';

import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Checkbox } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { plightOf, type Actor } from '@/lib/engine/actors';
import { NumberInput } from '@/components/ui/number-input';

/** Who rolls, by id. A null total is left to the app. */
export type Totals = ReadonlyMap<string, number | null>;

interface RollerRowsProps {
  actors: Actor[];
  totals: Totals;
  passive: number | null;
  takesFocus?: boolean;
  onChange(totals: Totals): void;
}

export function RollerRows(props: RollerRowsProps): ReactElement {
  const { actors, totals, passive, takesFocus, onChange } = props;
  const { rules } = useTable();

  function notices({ hero }: Actor): boolean {
    const score = hero && rules.describeHero(hero.sheet).passive;
    return passive !== null && score !== null && score >= passive;
  }

  function enter(id: string, total: number | null): void {
    onChange(new Map(totals).set(id, total));
  }

  function leaveOut(id: string): void {
    onChange(new Map([...totals].filter(([other]) => other !== id)));
  }

  return (
    <ul className="divide-y">
      {actors.map((actor, index) => {
        const { id, name } = actor;
        const plight = plightOf(actor, rules);
        return (
          <li key={id} className="flex items-center gap-2 py-1">
            <Checkbox
              checked={totals.has(id)}
              onChange={(event) => (event.target.checked ? enter(id, null) : leaveOut(id))}
              className="min-w-0 grow self-stretch wrap-anywhere"
            >
              <b>{name}</b>
            </Checkbox>
            {plight && <Chip tone="red">{plight}</Chip>}
            {notices(actor) && <Chip tone="green">notices</Chip>}
            <NumberInput
              autoFocus={takesFocus && index === 0}
              aria-label={`Total for ${name}`}
              placeholder={totals.has(id) ? 'app rolls' : 'total'}
              value={totals.get(id) ?? null}
              onChange={(total) => enter(id, total)}
              className="w-24 shrink-0"
            />
          </li>
        );
      })}
    </ul>
  );
}
