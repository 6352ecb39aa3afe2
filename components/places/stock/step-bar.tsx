'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { capitalised } from '@/lib/engine/words';
import { STEPS, type Step } from './steps';

interface StepBarProps {
  open: Step;
  states: Record<Step, string>;
  onOpen(step: Step): void;
}

export function StepBar({ open, states, onOpen }: StepBarProps): ReactElement {
  return (
    <nav aria-label="Steps" className="flex min-w-0 grow basis-[25rem] self-stretch">
      {STEPS.map((step) => (
        <button
          key={step}
          type="button"
          aria-current={step === open ? 'step' : undefined}
          title={states[step]}
          onClick={() => onOpen(step)}
          className={clsx(
            'hover:bg-panel max-w-32 min-w-0 flex-auto @4xl/site:flex-1 border-b-2 px-1.5 @4xl/site:px-2.5 pt-1 pb-0.5 text-left leading-tight -outline-offset-2',
            // A list of tags can be cut short, and the other steps' few words cannot.
            step !== 'tags' && '@2xl/site:shrink-0',
            step === open ? 'border-amber' : 'text-soft hover:text-ink border-transparent',
          )}
        >
          <span className="block font-semibold">{capitalised(step)}</span>{' '}
          <span className="text-faint block max-w-20 @4xl/site:max-w-none truncate text-xs">
            {states[step]}
          </span>
        </button>
      ))}
    </nav>
  );
}
