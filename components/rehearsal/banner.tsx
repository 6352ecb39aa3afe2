'use client';

import { Drama, LogOut, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useRehearsedFight } from './use-rehearsed-fight';

const STRIPES =
  'bg-[repeating-linear-gradient(135deg,transparent_0_14px,color-mix(in_srgb,var(--violet)_13%,transparent)_14px_28px)]';

interface BannerProps {
  plannedId: string;
  isFresh: boolean;
  onStartAgain(): void;
  onLeave(): void;
}

/** It hangs where the rail would, so the tracker has the same room as on the night. */
export function Banner({ plannedId, isFresh, onStartAgain, onLeave }: BannerProps): ReactElement {
  const campaign = useCampaign();
  const planned = useRehearsedFight(plannedId);
  return (
    <section
      aria-label="Rehearsal"
      className="bg-rail border-violet flex w-[212px] shrink-0 flex-col border-2 max-[1120px]:w-[168px]"
    >
      <p className="bg-violet text-page font-title flex items-center gap-2 px-4 py-4 text-2xl font-semibold max-lg:px-3 max-lg:text-xl">
        <Drama aria-hidden size={24} className="shrink-0" />
        Rehearsal
      </p>
      <div className="grid grid-cols-1 gap-3 p-4 max-lg:px-3">
        <p className="wrap-anywhere">
          <b className="line-clamp-3">{planned?.name}</b>
          <span className="text-soft line-clamp-2 text-[13px]">{campaign.name}</span>
        </p>
        <p className="text-soft text-[13px]">
          This is a copy of the party, {isFresh ? 'at full strength' : 'as they stand'}. Nothing
          here reaches the campaign or the players’ screen.
        </p>
        <div className="grid gap-1.5">
          <Button
            icon={RotateCcw}
            // If it took the focus, the Enter that starts the fight would press it again.
            onMouseDown={(event) => event.preventDefault()}
            onClick={onStartAgain}
          >
            Start again
          </Button>
          <Button icon={LogOut} onClick={onLeave}>
            Leave
          </Button>
        </div>
      </div>
      <div aria-hidden className={`${STRIPES} min-h-0 grow`} />
    </section>
  );
}
