'use client';

import type { KeyboardEvent, ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Checkbox } from '@/components/ui/field';
import { useTable } from '@/lib/client/use-table';
import { plightOf, type Actor } from '@/lib/engine/actors';
import { NumberInput } from '@/components/ui/number-input';
import type { Check } from '@/lib/prep/records/check';
import { passiveScore } from './noticing';

/** Who rolls, by id. A null total is left to the app. */
export type Totals = ReadonlyMap<string, number | null>;

interface RollerRowsProps {
  actors: Actor[];
  totals: Totals;
  check: Check;
  /** What is typed is the face of a d6. */
  isFace: boolean;
  takesFocus?: boolean;
  lacksBonus(actor: Actor): boolean;
  onChange(totals: Totals): void;
}

export function RollerRows(props: RollerRowsProps): ReactElement {
  const { actors, totals, check, isFace, takesFocus, lacksBonus, onChange } = props;
  const { rules } = useTable();

  function notices({ hero }: Actor): boolean {
    const score = hero && passiveScore(rules, hero.sheet, check.passiveUsing);
    return check.passive !== null && score !== null && score >= check.passive;
  }

  function enter(id: string, total: number | null): void {
    onChange(new Map(totals).set(id, total));
  }

  function leaveOut(id: string): void {
    onChange(new Map([...totals].filter(([other]) => other !== id)));
  }

  // Tab goes from total to total, so the tick is worked from there.
  function onKeyDown(event: KeyboardEvent, id: string): void {
    if (event.key !== ' ' || (totals.get(id) ?? null) !== null) return;
    event.preventDefault();
    if (totals.has(id)) leaveOut(id);
    else enter(id, null);
  }

  return (
    <ul className="divide-y">
      {actors.map((actor, index) => {
        const { id, name } = actor;
        const plight = plightOf(actor, rules);
        const byApp = lacksBonus(actor) ? 'app rolls +0' : 'app rolls';
        const byHand = isFace ? 'd6' : 'total';
        return (
          <li key={id} className="flex items-center gap-2 py-1">
            <Checkbox
              tabIndex={-1}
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
              placeholder={totals.has(id) ? byApp : byHand}
              value={totals.get(id) ?? null}
              onChange={(total) => enter(id, total)}
              onKeyDown={(event) => onKeyDown(event, id)}
              className="w-28 shrink-0"
            />
          </li>
        );
      })}
    </ul>
  );
}
