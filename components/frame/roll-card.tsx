'use client';

import { X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { latestRoll, type LooseRoll } from '@/lib/client/use-roll';
import { useScreen } from '@/lib/client/use-screen';
import { useTablePart } from '@/lib/client/use-table';

function dismiss(): void {
  latestRoll.set(null);
}

function ShowRoll({ revision }: { revision: number }): ReactElement {
  const { act } = useScreen();
  const [isShown, setIsShown] = useState(false);

  function show(): void {
    void act({ type: 'roll', revision });
    setIsShown(true);
  }
  useHotkeys({ w: show });

  if (isShown) return <Chip tone="teal">Shown to the players</Chip>;
  return (
    <Button tone="show" hotkey="w" onClick={show}>
      Show players
    </Button>
  );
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

/** The latest loose roll. It is secret until shown, and makes way when play moves on. */
export function RollCard(): ReactElement {
  const latest = useStore(latestRoll);
  const revision = useTablePart((copy) => copy.revision);
  useEffect(() => dismiss, []);
  return (
    <div role="status" aria-label="Latest roll">
      {latest?.revision === revision && <Result key={revision} {...latest} />}
    </div>
  );
}
