'use client';

import type { ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import type { Challenge, Requirement } from '@/lib/rulesets/oddwater/challenges/challenge';
import type { PartProps } from './draft';
import { Amount, Rows } from './parts';
import { blankTest, TestFields } from './test-fields';

const RULES: Record<Requirement['rule'], string> = {
  any: 'Any of',
  all: 'All of',
  none: 'None of',
};

export function RequirementRows(props: PartProps<Requirement[]>): ReactElement {
  const blank = (): Requirement => ({ rule: 'any', of: [blankTest()] });
  return (
    <Rows {...props} noun="Requirement" addLabel="Add a requirement" blank={blank} most={10}>
      {({ value: requirement, onChange }) => (
        <>
          <Select
            aria-label="How many must hold"
            value={requirement.rule}
            onChange={({ target }) =>
              onChange({ ...requirement, rule: target.value as Requirement['rule'] })
            }
            className="shrink-0"
          >
            {Object.entries(RULES).map(([rule, label]) => (
              <option key={rule} value={rule}>
                {label}
              </option>
            ))}
          </Select>
          <Rows
            noun="Part"
            addLabel={requirement.rule === 'any' ? 'Add an alternative' : 'Add another'}
            blank={blankTest}
            fewest={1}
            most={10}
            value={requirement.of}
            onChange={(of) => onChange({ ...requirement, of })}
          >
            {(test) => <TestFields {...test} />}
          </Rows>
        </>
      )}
    </Rows>
  );
}

export function ModifierRows(props: PartProps<Challenge['modifiers']>): ReactElement {
  return (
    <Rows
      {...props}
      noun="Modifier"
      addLabel="Add a modifier"
      blank={() => ({ amount: 2, when: blankTest() })}
      most={20}
    >
      {({ value: modifier, onChange }) => (
        <>
          <Amount
            aria-label="Added to the roll"
            value={modifier.amount}
            onChange={(amount) => onChange({ ...modifier, amount })}
            className="w-16 shrink-0"
          />
          <span className="text-soft py-1.5">if</span>
          <TestFields value={modifier.when} onChange={(when) => onChange({ ...modifier, when })} />
        </>
      )}
    </Rows>
  );
}
