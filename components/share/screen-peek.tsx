'use client';

import { Eye, EyeOff } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { RecapPager } from './recap-pager';
import { ScreenPreview } from './screen-preview';
import { usePasteToShow } from './use-paste-to-show';
import { useScreenControls } from './use-screen-controls';

/** What the players see, at the foot of the rail on every page. */
export function ScreenPeek(): ReactElement {
  const { home } = useCampaign();
  const { shown, hasFight, hasJourney, isInSite, curtainLabel, show, toggleCurtain } =
    useScreenControls();
  useHotkeys({ b: toggleCurtain });
  usePasteToShow();
  const CurtainIcon = shown === 'curtain' ? EyeOff : Eye;

  return (
    <section aria-label="What the players see" className="grid gap-1.5 print:hidden">
      <RecapPager />
      <div className="flex flex-wrap gap-1.5 *:flex-1 *:px-1! empty:hidden">
        {shown !== 'party' && (
          <Button tone="show" onClick={() => show('party')}>
            Show party
          </Button>
        )}
        {hasJourney && !hasFight && shown !== 'journey' && (
          <Button tone="show" onClick={() => show('journey')}>
            Show journey
          </Button>
        )}
        {isInSite && shown !== 'map' && (
          <Button tone="show" onClick={() => show('map')}>
            Show map
          </Button>
        )}
        {hasFight && shown !== 'fight' && (
          <Button tone="show" onClick={() => show('fight')}>
            Show fight
          </Button>
        )}
      </div>
      <div className="border-teal relative overflow-hidden rounded-lg border">
        <ScreenPreview />
        <div className="flex items-center justify-between pl-2">
          <Link
            href={`${home}/screen`}
            className="text-teal py-1.5 text-xs whitespace-nowrap after:absolute after:inset-x-0 after:top-0 after:aspect-video hover:underline"
          >
            Players see this
          </Link>
          <button
            type="button"
            aria-label={curtainLabel}
            aria-keyshortcuts="b"
            title={curtainLabel}
            onClick={toggleCurtain}
            className="text-soft hover:text-ink flex h-7 items-center gap-1.5 px-2 -outline-offset-2 max-[1120px]:[&_kbd]:hidden"
          >
            <CurtainIcon aria-hidden size={14} />
            <Kbd>b</Kbd>
          </button>
        </div>
      </div>
    </section>
  );
}
