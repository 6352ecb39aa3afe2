'use client';

import { Check, Map as MapIcon, Swords } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { reviewOf } from '@/lib/places/stocking/preview/review';
import { useDesk } from '../../desk';
import { Scrolling } from '../../site/view-parts';
import { StepHead } from '../step-parts';
import type { Progress } from '../steps';
import { useAccepting } from '../use-accepting';
import { SectionCard } from './section-review';

const WORDS: Record<Progress, { title: string; gist: string }> = {
  unrolled: {
    title: 'What is here so far',
    gist: 'Some rooms have not been rolled. This is what the level holds already.',
  },
  previewed: {
    title: 'Does it hang together?',
    gist: 'Read each section against its tags. This includes the preview, which is not in the rooms until you accept it.',
  },
  stocked: {
    title: 'Stocked, and ready to run',
    gist: 'Read each section against its tags. A room’s number opens it, to change what does not fit.',
  },
};

export function ReviewStep({ progress }: { progress: Progress }): ReactElement {
  const { site, state, level, residents, openView, openStep } = useDesk();
  const reviews = useMemo(
    () => reviewOf(site, level, state, residents),
    [site, level, state, residents],
  );
  const { title, gist } = WORDS[progress];
  const accept = useAccepting();
  const isPreviewed = progress === 'previewed';
  useHotkeys({ A: isPreviewed ? ({ repeat }) => repeat || accept() : undefined });
  return (
    <Scrolling label="Review" className="pt-4">
      <div className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center gap-2">
          <div className="min-w-0 grow basis-80">
            <StepHead title={title}>{gist}</StepHead>
          </div>
          {isPreviewed ? (
            <>
              <Button onClick={() => openStep('roll')}>Back to the preview</Button>
              <Button tone="go" icon={Check} hotkey="A" onClick={accept}>
                Accept
              </Button>
            </>
          ) : (
            <>
              <Button icon={Swords} onClick={() => openView('fronts')}>
                Fronts and dangers
              </Button>
              <Button
                tone={progress === 'stocked' ? 'go' : 'plain'}
                icon={MapIcon}
                onClick={() => openView('map')}
              >
                Back to the map
              </Button>
            </>
          )}
        </div>
        {reviews.map((review) => (
          <SectionCard key={review.section.id} review={review} isPreviewed={isPreviewed} />
        ))}
      </div>
    </Scrolling>
  );
}
