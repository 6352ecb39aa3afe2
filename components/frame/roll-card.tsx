'use client';

import { X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { DrawnCard, putDrawAway } from '@/components/random-tables/drawn-card';
import { latestDraw } from '@/components/random-tables/use-roll-table';
import { IconButton } from '@/components/ui/button';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { latestRoll, type LooseRoll } from '@/lib/client/use-roll';
import { useTablePart } from '@/lib/client/use-table';
import { ShowRoll } from './show-roll';

function dismiss(): void {
  latestRoll.set(null);
}

function Result({ revision, label, roll }: LooseRoll): ReactElement {
  const { isRehearsal } = useCampaign();
  return (
    <div className="floating flex items-start gap-4 py-3 pr-1.5 pl-4">
      <p className="font-title text-amber text-4xl leading-none font-semibold tabular-nums">
        {roll.total}
      </p>
      <div className="grid min-w-0 grow justify-items-start gap-1">
        <b className="wrap-anywhere">
          {[label, roll.notation, roll.note].filter(Boolean).join(' · ')}
        </b>
        <p tabIndex={0} className="text-soft max-h-32 overflow-y-auto tabular-nums wrap-anywhere">
          {roll.working}
        </p>
        {!isRehearsal && <ShowRoll revision={revision} />}
      </div>
      <IconButton icon={X} label="Put the roll away" onClick={dismiss} />
    </div>
  );
}

/**
 * The latest loose roll, and the latest on a random table. Each is secret until shown, and makes way
 * when play moves on. Creatures that came up wait, since the GM may roll for surprise first.
 */
export function RollCard(): ReactElement {
  const latest = useStore(latestRoll);
  const draw = useStore(latestDraw);
  const revision = useTablePart((copy) => copy.revision);
  const isLoose = latest?.revision === revision;
  const isDrawn = draw && (draw.revision === revision || draw.drawn.creatures.length > 0);
  useEffect(() => dismiss, []);
  useEffect(() => putDrawAway, []);
  return (
    <div role="status" aria-label="Latest roll" className="grid grid-cols-1 gap-2">
      {isDrawn && <DrawnCard {...draw} isNewest={!isLoose} />}
      {isLoose && <Result key={revision} {...latest} />}
    </div>
  );
}
