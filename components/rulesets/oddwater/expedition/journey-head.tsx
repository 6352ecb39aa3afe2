'use client';

import { House, MonitorCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { useScreen } from '@/lib/client/use-screen';
import { signed } from '@/lib/dice';
import type { Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { atlasAt } from '../addresses';
import { ActButton } from './act-button';
import { SHOW_KEY } from './keys';
import { useOrder } from './use-order';
import { positionWords } from './words';

function ShowJourney(): ReactElement {
  const { view, act } = useScreen();
  const isShown = view.scene.kind === 'journey';
  return (
    <ActButton
      tone="show"
      hotkey={SHOW_KEY}
      icon={isShown ? MonitorCheck : undefined}
      title="The places visited, this location’s text, and what is heard here"
      act={() => act({ type: 'show', subject: { kind: 'journey' } })}
      className={isShown ? 'bg-teal/12 border-teal!' : undefined}
    >
      {isShown ? 'Journey on screen' : 'Show the journey'}
    </ActButton>
  );
}

export function ReturnButton({ isNext }: { isNext?: boolean }): ReactElement {
  const give = useOrder();
  return (
    <ActButton
      icon={House}
      isNext={isNext}
      title="The run is kept, and can be resumed"
      act={() => give({ type: 'returnToTown' })}
    >
      Return to Town
    </ActButton>
  );
}

/** Where the Company is, whatever the GM is looking at. */
export function JourneyHead({ outlook }: { outlook: Outlook }): ReactElement {
  const { home } = useCampaign();
  const { book, run, here } = outlook;
  const position = positionWords(outlook);
  return (
    <header className="flex flex-wrap items-center gap-x-2 gap-y-0.5 wrap-anywhere">
      <h1 className="title grow" aria-live="polite">
        {here.name}
      </h1>
      <div className="flex gap-2 @max-lg:order-1 @max-lg:mt-1">
        <ShowJourney />
        <ReturnButton />
      </div>
      <p className="text-soft flex basis-full flex-wrap items-center gap-x-1.5 gap-y-0.5">
        <Link
          href={home + atlasAt(book.id, here.id)}
          prefetch={false}
          className="named hover:text-ink mr-0.5"
        >
          {book.name}
        </Link>
        <Chip>{TIERS[run.tier].name}</Chip>
        {run.isRested && (
          <Chip tone="green" title="More XP, for the whole of this run">
            Rested
          </Chip>
        )}
        {run.attackBuff !== 0 && (
          <Chip tone={run.attackBuff > 0 ? 'green' : 'red'}>{signed(run.attackBuff)} Attack</Chip>
        )}
        {position && <span className="text-faint text-[13px]">{position}</span>}
      </p>
    </header>
  );
}
