'use client';

import clsx from 'clsx';
import { Undo2 } from 'lucide-react';
import { useId, useState, type KeyboardEvent, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Input, Problem } from '@/components/ui/field';
import { typedNumber } from '@/components/ui/typed-number';
import { formatNumber } from '@/lib/engine/words';
import {
  figureIn,
  withFigure,
  type HouseFigure,
  type OwnHouse,
} from '@/lib/rulesets/whitebox/rewards/house-figures';

export interface FigureField extends HouseFigure {
  /** Above the box. */
  label: string;
  /** In full, where the label leans on its heading. */
  name?: string;
}

export interface HouseGroup {
  title: string;
  about: string;
  columns: 3 | 6;
  fields: FigureField[];
}

interface HouseFieldsProps {
  group: HouseGroup;
  own: OwnHouse;
  onChange(own: OwnHouse): void;
}

export function HouseFields({ group, own, onChange }: HouseFieldsProps): ReactElement {
  const { title, about, columns, fields } = group;
  // What has been typed and not saved, by label. It stays in its box, beside the reason.
  const [drafts, setDrafts] = useState<Record<string, { text: string; problem?: string }>>({});
  const id = useId();
  const isYours = (field: FigureField): boolean => figureIn(own, field) !== figureIn({}, field);
  const yours = fields.filter(isYours).length;

  function discard({ label }: FigureField): void {
    setDrafts(Object.fromEntries(Object.entries(drafts).filter(([other]) => other !== label)));
  }

  /** A blank goes back to ours. */
  function save(field: FigureField, text: string): void {
    const next = withFigure(own, field, typedNumber(text) ?? figureIn({}, field));
    if (typeof next === 'string') {
      return setDrafts({ ...drafts, [field.label]: { text, problem: next } });
    }
    discard(field);
    onChange(next);
  }

  function box(field: FigureField, place: number): ReactElement {
    const { label, name = label } = field;
    const draft = drafts[label];
    const ours = formatNumber(figureIn({}, field));
    const saveDraft = (): void => draft && save(field, draft.text);
    function onKeyDown({ key }: KeyboardEvent): void {
      if (key === 'Enter') saveDraft();
      if (key === 'Escape') discard(field);
    }
    return (
      <div key={label} className="grid content-start gap-0.5">
        <label htmlFor={`${id}-${place}`} className="text-soft text-xs whitespace-nowrap">
          {label}
        </label>
        <Input
          id={`${id}-${place}`}
          aria-label={name}
          aria-invalid={draft?.problem !== undefined}
          inputMode="numeric"
          value={draft?.text ?? figureIn(own, field)}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setDrafts({ ...drafts, [label]: { text: target.value } })}
          onBlur={saveDraft}
          onKeyDown={onKeyDown}
          className={clsx('px-1! text-center tabular-nums', isYours(field) && 'text-amber!')}
        />
        {isYours(field) && (
          <button
            type="button"
            aria-label={`Back to ours ${ours} for ${name}`}
            onClick={() => save(field, '')}
            className="text-soft hover:text-amber flex min-h-6 items-center gap-0.5 text-[11px] whitespace-nowrap"
          >
            <Undo2 aria-hidden size={11} /> ours {ours}
          </button>
        )}
      </div>
    );
  }

  return (
    <div role="group" aria-label={title} className="grid gap-1.5">
      <p>
        <b>{title}</b> {yours > 0 ? <Chip tone="amber">{yours} yours</Chip> : <Chip>ours</Chip>}
        <span className="text-faint block text-xs">{about}</span>
      </p>
      <div className={clsx('grid gap-1.5', columns === 6 ? 'grid-cols-6' : 'grid-cols-3')}>
        {fields.map(box)}
      </div>
      {fields.map(({ label, name = label }) => {
        const problem = drafts[label]?.problem;
        return <Problem key={label}>{problem && `${name} is not saved. ${problem}`}</Problem>;
      })}
    </div>
  );
}
