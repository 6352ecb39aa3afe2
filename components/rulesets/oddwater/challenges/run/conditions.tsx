'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Checkbox } from '@/components/ui/field';
import { signed } from '@/lib/dice';
import { capitalised, sameName } from '@/lib/engine/words';
import {
  describeRequirement,
  describeTest,
  holds,
  isMet,
} from '@/lib/rulesets/oddwater/challenges/requirements';
import type { ChoiceProps } from './choices';
import type { Prospect } from './forecast';

const ROW = 'flex min-h-6 items-center justify-between gap-2 wrap-anywhere';

interface ConditionsProps extends ChoiceProps {
  prospect: Prospect;
  /** What the run remembers of the story. It holds, whatever is ticked. */
  remembered: readonly string[];
}

/** Each requirement and modifier as it stands, and the story's, which only the GM can judge. */
export function Conditions(props: ConditionsProps): ReactElement {
  const { prospect, remembered, choices, onChoose } = props;
  const { circumstances, challenge, approach } = prospect;
  const requirements = [...challenge.requirements, ...(approach?.requirements ?? [])];
  const modifiers = approach ? challenge.modifiers : [];
  const tests = [...requirements.flatMap(({ of }) => of), ...modifiers.map(({ when }) => when)];
  const stories = new Set(tests.flatMap((test) => (test.kind === 'story' ? test.name : [])));
  const isBarred = requirements.some((requirement) => !isMet(circumstances, requirement));
  const isRemembered = (story: string): boolean => remembered.some((each) => sameName(each, story));

  function grant(story: string, isTrue: boolean): void {
    const others = choices.granted.filter((each) => each !== story);
    onChoose({ granted: isTrue ? [...others, story] : others });
  }

  return (
    <>
      {requirements.length > 0 && (
        <section aria-label="Requirements">
          <h3 className="label mb-1">Requirements</h3>
          <ul>
            {requirements.map((requirement, index) => (
              <li key={index} className={ROW}>
                {capitalised(describeRequirement(requirement))}{' '}
                {isMet(circumstances, requirement) ? (
                  <Chip tone="green">met</Chip>
                ) : (
                  <Chip tone="red">not met</Chip>
                )}
              </li>
            ))}
          </ul>
          {isBarred && (
            <Checkbox
              className="text-soft"
              checked={choices.overrule}
              onChange={({ target }) => onChoose({ overrule: target.checked })}
            >
              Overrule, and let them try
            </Checkbox>
          )}
        </section>
      )}
      {modifiers.length > 0 && (
        <section aria-label="Modifiers">
          <h3 className="label mb-1">Modifiers</h3>
          <ul>
            {modifiers.map(({ amount, when }, index) => {
              const counts = holds(circumstances, when);
              return (
                <li key={index} className={clsx(ROW, !counts && 'text-soft')}>
                  {signed(amount)} {describeTest(when)}{' '}
                  {counts ? <Chip tone="green">counts</Chip> : <Chip>does not count</Chip>}
                </li>
              );
            })}
          </ul>
        </section>
      )}
      {stories.size > 0 && (
        <fieldset className="grid min-w-0 wrap-anywhere">
          <legend className="label mb-1">Tick what is true of the story</legend>
          {[...stories].map((story) => (
            <Checkbox
              key={story}
              checked={isRemembered(story) || choices.granted.includes(story)}
              disabled={isRemembered(story)}
              onChange={({ target }) => grant(story, target.checked)}
            >
              {story} {isRemembered(story) && <Chip>the run remembers</Chip>}
            </Checkbox>
          ))}
        </fieldset>
      )}
    </>
  );
}
