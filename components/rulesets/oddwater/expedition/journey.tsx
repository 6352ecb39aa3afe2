'use client';

import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { capitalised } from '@/lib/engine/words';
import { waysFrom, type Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import type { Emphasis } from './act-button';
import { BookMap } from './book-map';
import { CompanyLine } from './company-line';
import { HeardHere } from './heard';
import { HouseNote } from './house-note';
import { JourneyHead } from './journey-head';
import { numberKey } from './keys';
import { nextStep, playedAt, type Step } from './next-step';
import { Hindrances, LeftSpoils } from './notes';
import { PlaceText } from './place-text';
import { Preview } from './preview';
import { Section } from './section';
import { useAftermaths } from './use-aftermaths';
import { useLooking } from './use-looking';
import { WaysOn } from './ways-on';
import { OnLeaving, WhatIsHere } from './what-is-here';

function Remembered({ story }: { story: readonly string[] }): ReactElement | null {
  if (story.length === 0) return null;
  return (
    <Section title="The run remembers">
      <ul className="flex flex-wrap gap-1">
        {story.map((each) => (
          <li key={each} className="min-w-0">
            <Chip className="whitespace-normal! wrap-anywhere">{capitalised(each)}</Chip>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** The page while the Company is out: what to play at the left, and where to go at the right. */
export function Journey({ outlook }: { outlook: Outlook }): ReactElement {
  const { book, run, here } = outlook;
  const { lookedAt, look } = useLooking(outlook);
  const { aftermaths, areKnown } = useAftermaths(run);
  const owing = aftermaths.filter(({ isOwed }) => isOwed);
  const inView = lookedAt ?? here;
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), [inView.id]);

  const isRollWaiting = outlook.table.state.now.prompts.length > 0;
  const ways = waysFrom(outlook);
  const steps: Step[] = [...playedAt(here), ...ways];
  // Until the spoils are known, the amber button might jump just as it is pressed.
  const next =
    areKnown &&
    nextStep(
      outlook,
      ways,
      owing.map(({ dealing }) => dealing),
    );

  function emphasisOf(step: Step): Emphasis {
    // No key moves the Company while the GM is reading about somewhere else.
    if (lookedAt) return {};
    // A die that is typed too soon, before its field has the focus, must not play anything.
    if (isRollWaiting) return { isNext: step === next };
    return {
      isNext: step === next,
      hotkey: step === 'finish' ? undefined : numberKey(steps.indexOf(step)),
    };
  }

  return (
    <div className="@container h-full print:h-auto">
      <div className="grid grid-cols-1 @3xl:h-full @3xl:grid-cols-[minmax(0,1fr)_clamp(300px,38%,620px)] @3xl:grid-rows-1 print:block">
        <div className="relative px-6 pb-5 @3xl:overflow-y-auto print:overflow-visible print:p-0">
          <div ref={top} className="h-5" />
          <div className="@container mx-auto grid max-w-4xl grid-cols-1 gap-3">
            <JourneyHead outlook={outlook} />
            <Hindrances outlook={outlook} />
            <LeftSpoils owing={owing.filter(({ dealing }) => dealing.location !== inView.id)} />
            {lookedAt ? (
              <Preview
                key={lookedAt.id}
                outlook={outlook}
                location={lookedAt}
                onBack={() => look(here.id)}
              />
            ) : (
              <>
                <PlaceText location={here} isHere />
                <HeardHere heard={run.heard} />
                <WhatIsHere key={here.id} outlook={outlook} emphasisOf={emphasisOf} />
                <OnLeaving outlook={outlook} />
              </>
            )}
          </div>
        </div>
        <div className="relative flex flex-col gap-3.5 px-6 pb-4 @3xl:overflow-y-auto @3xl:border-l @3xl:px-5 @3xl:pt-5 print:overflow-visible print:border-0 print:px-0 print:pt-4">
          <div className="shrink-0 @max-3xl:order-1">
            <BookMap book={book} run={run} fit="places" selectedId={lookedAt?.id} onPick={look} />
          </div>
          {/* Keyed, or the focus would stay on a button that now leads somewhere else. */}
          <WaysOn
            key={here.id}
            outlook={outlook}
            ways={ways}
            emphasisOf={emphasisOf}
            onLook={look}
          />
          <CompanyLine />
          <Remembered story={run.story} />
          <div className="mt-auto @max-3xl:order-2">
            <HouseNote book={book} />
          </div>
        </div>
      </div>
    </div>
  );
}
