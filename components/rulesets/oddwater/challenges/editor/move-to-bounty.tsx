'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { termsSchema } from '@/lib/rulesets/oddwater/tuning';
import type { DraftProps } from './draft';

/** What was written for a chest before it had a guard would otherwise never be paid. */
export function MoveToBounty({
  draft,
  onChange,
  guard,
}: DraftProps & { guard: PlannedFight }): ReactElement | null {
  const { save } = usePrepActions();
  const { prize } = draft;
  if (prize.gold + prize.xp + prize.items.length === 0) return null;

  function move(): void {
    const held = termsSchema.parse(guard.terms ?? {}).bounty;
    const bounty = {
      gold: held.gold + prize.gold,
      xp: held.xp + prize.xp,
      items: [...held.items, ...prize.items.filter(({ name }) => name.trim() !== '')],
    };
    const terms = { ...guard.terms, bounty };
    if (!termsSchema.safeParse(terms).success)
      return notify('That is more than a bounty can hold.');
    if (save({ ...guard, terms }, `the bounty of ${guard.name}`, guard)) {
      onChange({ prize: { ...prize, gold: 0, xp: 0, items: [] } });
    }
  }

  return (
    <div className="grid content-end justify-items-start gap-1.5 text-[13px]">
      <p className="text-amber">What you put in this chest will not be paid.</p>
      <Button onClick={move}>Move it to the fight’s bounty</Button>
    </div>
  );
}
