'use client';

import type { KeyboardEvent, ReactElement } from 'react';
import { Checkbox, Input } from '@/components/ui/field';

export interface Entrant {
  id: string;
  name: string;
  countIsRolled?: boolean;
}

export interface TypedEntry {
  initiative: string;
  count: string;
  surprised: boolean;
}

interface EntrantFieldsProps {
  heroes: Entrant[];
  foes: Entrant[];
  typedFor(id: string): TypedEntry;
  onChange(id: string, changes: Partial<TypedEntry>): void;
}

const ROW = 'flex items-center gap-2 border-b py-1.5 last:border-0';

function CountInput(props: EntrantFieldsProps & { entrant: Entrant }): ReactElement {
  const { id, name } = props.entrant;
  return (
    <Input
      aria-label={`How many ${name}`}
      placeholder="how many"
      className="w-24 text-center"
      value={props.typedFor(id).count}
      onChange={(event) => props.onChange(id, { count: event.target.value })}
    />
  );
}

/** For rules under which nobody rolls for themselves: only the counts that dice decide. */
export function RolledCounts(props: EntrantFieldsProps): ReactElement {
  return (
    <div className="empty:hidden">
      {props.foes
        .filter(({ countIsRolled }) => countIsRolled)
        .map((entrant) => (
          <div key={entrant.id} className={ROW}>
            <b className="grow truncate text-[15px]">{entrant.name}</b>
            <CountInput {...props} entrant={entrant} />
          </div>
        ))}
    </div>
  );
}

/** Enter after a typed number goes on to the next blank in sight. With none left, it submits. */
function goToNextBlank(event: KeyboardEvent<HTMLInputElement>): void {
  const field = event.currentTarget;
  if (event.key !== 'Enter' || field.value.trim() === '') return;
  const fields = [...(field.form?.querySelectorAll<HTMLInputElement>('[data-initiative]') ?? [])];
  const next = fields
    .slice(fields.indexOf(field) + 1)
    .find((each) => each.value.trim() === '' && !each.closest('details:not([open])'));
  if (!next) return;
  event.preventDefault();
  next.focus();
}

export function InitiativeFields(props: EntrantFieldsProps): ReactElement {
  const { heroes, foes, typedFor, onChange } = props;
  const everyone = [...heroes, ...foes];
  const opensOn = heroes.find(({ id }) => typedFor(id).initiative === '') ?? heroes[0];

  function row(entrant: Entrant): ReactElement {
    const { id, name, countIsRolled } = entrant;
    return (
      <div key={id} className={ROW}>
        <b className="grow truncate text-[15px]">{name}</b>
        {countIsRolled && <CountInput {...props} entrant={entrant} />}
        <Input
          autoFocus={id === opensOn?.id}
          data-initiative
          aria-label={`${name}'s initiative`}
          inputMode="numeric"
          placeholder="roll"
          className="w-16 shrink-0 text-center tabular-nums"
          value={typedFor(id).initiative}
          onChange={(event) => onChange(id, { initiative: event.target.value })}
          onKeyDown={goToNextBlank}
        />
      </div>
    );
  }

  return (
    <>
      <div>{heroes.map(row)}</div>
      {foes.length > 0 && (
        <details>
          <summary className="text-soft py-0.5">Type the foes’ rolls too</summary>
          {foes.map(row)}
        </details>
      )}
      {everyone.length > 0 && (
        <details>
          <summary className="text-soft py-0.5">Someone is surprised</summary>
          <div className="grid grid-cols-2 pt-1">
            {everyone.map(({ id, name }) => (
              <Checkbox
                key={id}
                checked={typedFor(id).surprised}
                onChange={(event) => onChange(id, { surprised: event.target.checked })}
              >
                {name}
              </Checkbox>
            ))}
          </div>
        </details>
      )}
    </>
  );
}
