'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { NumberInput } from '@/components/ui/number-input';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import type { Actor } from '@/lib/engine/actors';
import type { Side } from '@/lib/prep/records/planned-fight';
import { mobName } from '@/lib/rulesets/whitebox/combat/fighters';
import { moraleOf, whoMayBreak } from '@/lib/rulesets/whitebox/combat/morale';
import { useWhiteboxSettings } from '../use-whitebox';
import { KEEPS_FOCUS, useOrder } from './use-order';

const TITLES = { party: 'Hirelings’ morale', foes: 'Foes’ morale' };

interface MoraleOfferProps {
  side: Side;
  /** Why it is offered. */
  causes: string;
  hasKey: boolean;
}

export function MoraleOffer({ side, causes, hasKey }: MoraleOfferProps): ReactElement {
  const give = useOrder();
  const isInBands = useWhiteboxSettings().morale === 'bands';
  const [roll, setRoll] = useState<number | null>(null);

  function describe(mob: Actor[]): string {
    const [first] = mob;
    if (!first || (isInBands && !first.hero)) return mobName(mob);
    return `${mobName(mob)} ${mob.length > 1 ? 'hold' : 'holds'} on ${moraleOf(first)} or less`;
  }

  const check = (): void => void give(() => ({ type: 'combat.morale', side, roll }));
  useHotkeys({ M: hasKey ? check : undefined }, { first: true });

  function submit(event: FormEvent): void {
    event.preventDefault();
    check();
  }

  return (
    <form
      aria-label={TITLES[side]}
      onSubmit={submit}
      className="bg-amber/10 flex items-center gap-2 rounded-lg px-3 py-1.5"
    >
      <p className="min-w-0 grow text-[13px] leading-snug wrap-anywhere">
        <b>{TITLES[side]}</b>, for {causes}{' '}
        <span className="text-soft line-clamp-2">
          {whoMayBreak(useTable(), side).map(describe).join(' · ')}
        </span>
      </p>
      <NumberInput
        data-passes-hotkeys
        aria-label="The 2d6 for morale"
        placeholder="2d6"
        className="w-14 shrink-0"
        value={roll}
        onChange={setRoll}
      />
      <Button type="submit" tone="go" hotkey={hasKey ? 'M' : undefined} {...KEEPS_FOCUS}>
        Check morale
      </Button>
      <Button
        tone="quiet"
        onClick={() => void give(() => ({ type: 'combat.waiveMorale', side }))}
        {...KEEPS_FOCUS}
      >
        No check
      </Button>
    </form>
  );
}
