'use client';

import clsx from 'clsx';
import { useSearchParams } from 'next/navigation';
import type { ReactElement } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { Page } from '@/components/ui/page';
import { ToTheAdventure, ToTheFight } from './last-steps';
import { PartyStep } from './party-step';
import { TvStep } from './tv-step';
import type { WayIn } from './ways-in';

const AdventureStep = onDemand(async () => (await import('./adventure-step')).AdventureStep);

const STEP_NAMES = { adventure: 'Your adventure', party: 'The party', tv: 'The TV' };

type Step = keyof typeof STEP_NAMES;

const WAYS: Record<WayIn, { steps: [Step, ...Step[]]; onward: ReactElement }> = {
  fight: { steps: ['party', 'tv'], onward: <ToTheFight /> },
  adventure: { steps: ['adventure', 'party', 'tv'], onward: <ToTheAdventure /> },
};

interface StepsProps {
  steps: Step[];
  at: Step;
  onGo(step: Step): void;
}

function Steps({ steps, at, onGo }: StepsProps): ReactElement {
  return (
    <ol aria-label="Steps" className="flex flex-wrap gap-x-5">
      {steps.map((step, index) => (
        <li key={step}>
          <button
            type="button"
            aria-current={step === at ? 'step' : undefined}
            onClick={() => onGo(step)}
            className={clsx(
              'flex items-center gap-2',
              step === at ? 'font-medium' : 'text-soft hover:text-ink',
            )}
          >
            <span
              className={clsx(
                'grid size-6 place-content-center rounded-full border text-xs font-semibold',
                step === at && 'bg-amber border-amber text-on-amber',
              )}
            >
              {index + 1}
            </span>
            {STEP_NAMES[step]}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** From a new campaign to a party on the TV. Any step can be skipped, or gone back to. */
export function SetUp(): ReactElement {
  const search = useSearchParams();
  const wayIn: WayIn = search.get('for') === 'adventure' ? 'adventure' : 'fight';
  const { steps, onward } = WAYS[wayIn];
  const at = steps.find((step) => step === search.get('step')) ?? steps[0];
  const goTo = (step: Step): void => history.pushState(null, '', `?for=${wayIn}&step=${step}`);
  const frame = (contents: ReactElement): ReactElement => (
    <Page title="Set the table" tools={<Steps steps={steps} at={at} onGo={goTo} />}>
      {contents}
    </Page>
  );
  if (at === 'adventure') return <AdventureStep frame={frame} onDone={() => goTo('party')} />;
  if (at === 'party') return frame(<PartyStep onDone={() => goTo('tv')} />);
  return frame(<TvStep onward={onward} onBack={() => goTo('party')} />);
}
