import type { ReactElement, ReactNode } from 'react';
import { Stepper } from '@/components/ui/number-input';
import { TAB_LOOK } from '@/components/ui/tab-list';
import { MOST_SECTIONS, PLAN_ROOMS, type PlanOptions } from '@/lib/places/generate/generate-plan';

const STYLES = [
  ['built', 'Built'],
  ['caves', 'Caves'],
] as const;
const LOOPS = [
  ['few', 'Few'],
  ['some', 'Some'],
  ['many', 'Many'],
] as const;
const SECTIONS = Array.from(
  { length: MOST_SECTIONS },
  (_, place) => [place + 1, place + 1] as const,
);

interface ChoiceProps<Value> {
  label: string;
  choices: readonly (readonly [Value, ReactNode])[];
  value: Value;
  onChange(value: Value): void;
}

function Choice<Value>({ label, choices, value, onChange }: ChoiceProps<Value>): ReactElement {
  return (
    <fieldset>
      <legend className="label mb-1">{label}</legend>
      <div className="flex gap-0.5 rounded-[9px] border p-0.5">
        {choices.map(([each, words]) => (
          <button
            key={String(each)}
            type="button"
            aria-pressed={each === value}
            onClick={() => onChange(each)}
            className={`${TAB_LOOK} grow`}
          >
            {words}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface PlanFieldsProps {
  options: PlanOptions;
  onChange(options: PlanOptions): void;
}

export function PlanFields({ options, onChange }: PlanFieldsProps): ReactElement {
  const set = (fields: Partial<PlanOptions>): void => onChange({ ...options, ...fields });
  const { least, most } = PLAN_ROOMS;
  return (
    <>
      <div>
        <p className="label mb-1">Rooms</p>
        <Stepper
          label="Rooms"
          value={options.rooms}
          min={least}
          max={most}
          onChange={(rooms) => set({ rooms })}
        />
        <span className="text-soft ml-2 text-[13px]">
          {least} to {most}
        </span>
      </div>
      <Choice
        label="Style"
        choices={STYLES}
        value={options.style}
        onChange={(style) => set({ style })}
      />
      <Choice
        label="Loops"
        choices={LOOPS}
        value={options.loops}
        onChange={(loops) => set({ loops })}
      />
      <Choice
        label="Sections"
        choices={SECTIONS}
        value={options.sections}
        onChange={(sections) => set({ sections })}
      />
    </>
  );
}
