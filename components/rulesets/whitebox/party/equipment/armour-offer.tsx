'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { acWords } from '@/lib/rulesets/whitebox/creature-figures';
import { armourCarried } from '@/lib/rulesets/whitebox/gear/armour';
import { sheetOf } from '@/lib/rulesets/whitebox/hero';

/** It is only offered, since a sheet's AC may count dexterity or a ring as well. */
export function ArmourOffer({ hero }: { hero: Hero }): ReactElement {
  const send = useSend();
  const sheet = sheetOf(hero);
  const { ac, pieces } = armourCarried(useTable(), hero);
  return (
    <div
      role="group"
      aria-label="Their AC"
      className="flex items-center gap-2 text-[13px] tabular-nums"
    >
      <p className="min-w-0 grow wrap-anywhere">
        <b>AC {acWords(sheet.ac)}</b>
        {ac !== sheet.ac && ' on the sheet'}
        <span className="text-soft block text-xs">{pieces.join(' + ') || 'No armour carried'}</span>
      </p>
      {ac !== sheet.ac && (
        <Button
          tone={ac > sheet.ac ? 'go' : undefined}
          onClick={() =>
            send({ type: 'hero.edit', heroId: hero.id, changes: { sheet: { ...sheet, ac } } })
          }
        >
          Make it {acWords(ac)}
        </Button>
      )}
    </div>
  );
}
