'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useSettings } from '@/lib/client/use-settings';
import { otherAc } from '@/lib/rulesets/whitebox/creature-figures';
import { useWhiteboxSettings } from '../use-whitebox';

/** Ascending, with no armour at all. */
const UNARMOURED = 10;
/** So that the 1 of a 15 raises no doubt. */
const TYPING_MS = 600;

interface AcDoubtProps {
  /** As typed. */
  acs: number[];
  onSwitch?(): void;
}

/** Asks whether an AC too low to be ascending came off an old sheet. */
export function AcDoubt({ acs, onSwitch }: AcDoubtProps): ReactElement | null {
  const { acScale } = useWhiteboxSettings();
  const { change, isSaving } = useSettings();
  const low = acScale === 'ascending' ? acs.find((ac) => ac < UNARMOURED) : undefined;
  const [settled, setSettled] = useState(low);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(low), TYPING_MS);
    return () => clearTimeout(timer);
  }, [low]);
  if (low === undefined || low !== settled) return null;

  function switchScale(): void {
    change({ rules: { acScale: 'descending' } });
    onSwitch?.();
  }

  return (
    <div role="status" className="bg-amber/10 flex items-center gap-3 rounded-lg px-3 py-1.5">
      <p className="min-w-0 grow text-[13px]">
        <b>Descending?</b> AC {low} is worse than no armour here. On an old sheet it means{' '}
        {otherAc(low)}.
      </p>
      <Button disabled={isSaving} onClick={switchScale}>
        I type descending AC
      </Button>
    </div>
  );
}
