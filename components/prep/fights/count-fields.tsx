'use client';

import { useState, type ReactElement } from 'react';
import { Input, Select } from '@/components/ui/field';
import { choiceOf, countOf, SCALES, type CountChoice, type Scale } from '@/lib/prep/count-choice';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { countProblem, forecastCount, MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { NumberInput, Stepper } from '@/components/ui/number-input';

const SCALE_NAMES: Record<Scale, string> = {
  PCs: 'One per hero',
  '2 x PCs': 'Two per hero',
  '3 x PCs': 'Three per hero',
  'PCs / 2': 'One per two heroes',
};

interface CountFieldsProps {
  line: RosterLine;
  partySize: number;
  onChange(change: Partial<RosterLine>): void;
}

/** How many of a creature there are, with no formula to type unless the GM wants to. */
export function CountFields({ line, partySize, onChange }: CountFieldsProps): ReactElement {
  // Held here so that a formula in mid-typing is not taken over by the plain controls.
  const [held, setChoice] = useState(() => choiceOf(line.count));
  // The builder, undo or another tab may have changed the count since.
  const choice = countOf(held) === line.count ? held : choiceOf(line.count);

  function choose(next: CountChoice): void {
    setChoice(next);
    // A set number hides its bounds, and they must not go on applying unseen.
    const bounds = next.kind === 'number' ? { floor: null, ceiling: null } : {};
    onChange({ count: countOf(next), ...bounds });
  }

  function chooseWay(way: string): void {
    const scale = SCALES.find((candidate) => candidate === way);
    if (scale) choose({ kind: 'scaled', scale, plus: choice.kind === 'scaled' ? choice.plus : 0 });
    else if (way === 'typed') choose({ kind: 'typed', text: line.count });
    else choose({ kind: 'number', count: forecastCount(line, partySize).likely || 1 });
  }

  return (
    <div className="text-soft flex flex-wrap items-center gap-x-2 gap-y-1.5">
      <Select
        aria-label="How it is counted"
        value={choice.kind === 'scaled' ? choice.scale : choice.kind}
        onChange={(event) => chooseWay(event.target.value)}
      >
        <option value="number">A set number</option>
        {SCALES.map((scale) => (
          <option key={scale} value={scale}>
            {SCALE_NAMES[scale]}
          </option>
        ))}
        <option value="typed">Dice or a formula</option>
      </Select>
      {choice.kind === 'number' && (
        <Stepper
          label="How many"
          value={choice.count}
          min={1}
          max={MAX_COMBATANTS}
          onChange={(count) => choose({ ...choice, count })}
        />
      )}
      {choice.kind === 'scaled' && (
        <>
          <span className="ml-1">plus or minus</span>
          <Stepper
            label="Plus or minus"
            value={choice.plus}
            min={-MAX_COMBATANTS}
            max={MAX_COMBATANTS}
            onChange={(plus) => choose({ ...choice, plus })}
          />
        </>
      )}
      {choice.kind === 'typed' && (
        <Input
          aria-label="Dice or formula"
          placeholder="1d4 + PCs"
          value={choice.text}
          aria-invalid={countProblem(choice.text) !== null}
          onChange={(event) => choose({ kind: 'typed', text: event.target.value })}
          className="w-48"
        />
      )}
      {choice.kind !== 'number' && (
        <span className="ml-auto flex gap-3">
          <Bound label="Fewest" value={line.floor} onChange={(floor) => onChange({ floor })} />
          <Bound label="Most" value={line.ceiling} onChange={(ceiling) => onChange({ ceiling })} />
        </span>
      )}
    </div>
  );
}

interface BoundProps {
  label: string;
  value: number | null;
  onChange(value: number | null): void;
}

function Bound({ label, value, onChange }: BoundProps): ReactElement {
  return (
    <label className="flex items-center gap-2">
      {label}
      <NumberInput placeholder="any" value={value} onChange={onChange} className="w-14" />
    </label>
  );
}
