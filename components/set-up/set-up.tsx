'use client';

import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactElement } from 'react';
import { Page } from '@/components/ui/page';
import { ToTheAdventure, ToTheFight } from './last-steps';
import { PartyStep } from './party-step';
import { TvStep } from './tv-step';
import type { WayIn } from './ways-in';

const LAST_STEPS = {
  fight: { name: 'The fight', onward: <ToTheFight /> },
  adventure: { name: 'Your adventure', onward: <ToTheAdventure /> },
};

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
  const search = useSearchParams();
  const wayIn: WayIn = search.get('for') === 'adventure' ? 'adventure' : 'fight';
  const { name, onward } = LAST_STEPS[wayIn];
  const isAtTv = search.get('step') === 'tv';
  const goTo = (step: string): void => history.pushState(null, '', `?for=${wayIn}&step=${step}`);
  return (
    <Page
      title="Set the table"
      tools={<Steps names={['The party', 'The TV', name]} at={isAtTv ? 1 : 0} />}
    >
      {isAtTv ? (
        <TvStep onward={onward} onBack={() => goTo('party')} />
      ) : (
        <PartyStep onDone={() => goTo('tv')} />
      )}
    </Page>
  );
}
