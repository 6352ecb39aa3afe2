'use client';

import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { Page } from '@/components/ui/page';
import { PartyStep } from './party-step';
import { TvStep } from './tv-step';
import { WAYS_IN } from './ways-in';

function Steps({ names, at }: { names: string[]; at: number }): ReactElement {
  return (
    <ol aria-label="Steps" className="flex flex-wrap gap-x-5">
      {names.map((name, index) => (
        <li
          key={name}
          aria-current={index === at ? 'step' : undefined}
          className={clsx('flex items-center gap-2', index === at ? 'font-medium' : 'text-soft')}
        >
          <span
            className={clsx(
              'grid size-6 place-content-center rounded-full border text-xs font-semibold',
              index === at && 'bg-amber border-amber text-on-amber',
            )}
          >
            {index < at ? <Check aria-label="Done" size={13} /> : index + 1}
          </span>
          {name}
        </li>
      ))}
    </ol>
  );
}

/** From a new campaign to a party on the TV. Either step can be skipped. */
export function SetUp(): ReactElement {
  const way = useSearchParams().get('for') === 'adventure' ? WAYS_IN.adventure : WAYS_IN.fight;
  const [step, setStep] = useState(0);
  return (
    <Page
      title="Set the table"
      tools={<Steps names={['The party', 'The TV', way.step]} at={step} />}
    >
      {step === 0 ? (
        <PartyStep onDone={() => setStep(1)} />
      ) : (
        <TvStep onward={way} onBack={() => setStep(0)} />
      )}
    </Page>
  );
}
