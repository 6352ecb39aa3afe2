'use client';

import { Dices } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { typedNumber } from '@/components/ui/typed-number';
import { notify } from '@/lib/client/notices';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { listOf } from '@/lib/engine/words';
import {
  budgetDiceOf,
  GOLD_PER_TREASURE,
  goldWords,
  isTotalRolled,
} from '@/lib/places/stocking/budget';
import { rollBudget } from '@/lib/places/stocking/preview/rolling-level';
import { changed } from '@/lib/prep/change';
import type { Level } from '@/lib/prep/records/site';
import { useDesk } from '../../desk';
import { freshDice } from '../../hoards/fresh-dice';
import { Scrolling } from '../../site/view-parts';
import { DepthField } from '../depth-field';
import { returnToRefused, SavingInput } from '../saving-input';
import { BesideMap, Note, StepHead } from '../step-parts';
import { useBudget } from '../use-budget';
import { BudgetMeter } from '../budget-meter';
import { Shares } from './shares';

function Total(): ReactElement {
  const { site, level } = useDesk();
  const { edit } = usePrepActions();
  const { treasure, treasureWorking } = level;
  const save = (label: string, fields: Partial<Level>): boolean =>
    edit(label, [changed(level, fields)]);

  function roll(): void {
    // The roll replaces the total, so a refused one is no reason to wait.
    if (returnToRefused({ except: 'total' })) return;
    const rolled = rollBudget(site, level, freshDice());
    if (typeof rolled === 'string') notify(rolled);
    else save('rolling the budget', rolled);
  }

  const unrolled = 'Roll it or type it. Otherwise it is rolled with the level.';
  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <Field label="Dice" className="w-32">
          <SavingInput
            value={budgetDiceOf(site, level)}
            onSave={(treasureDice) => save('the budget’s dice', { treasureDice })}
          />
        </Field>
        <Button icon={Dices} onClick={roll} className="min-h-8">
          Roll the budget
        </Button>
        <Field label="Total Treasure" className="ml-auto w-32">
          <SavingInput
            inputMode="numeric"
            name="total"
            placeholder="Not set"
            value={String(treasure ?? '')}
            onSave={(text) =>
              save('the level’s budget', { treasure: typedNumber(text), treasureWorking: '' })
            }
            className="text-center font-semibold tabular-nums"
          />
        </Field>
      </div>
      <p role="status" className="text-soft text-[13px] tabular-nums">
        {treasure === null && unrolled}
        {treasure !== null && (
          <>
            {isTotalRolled(level) ? treasureWorking : treasure} Treasure ×{' '}
            {goldWords(GOLD_PER_TREASURE)} ={' '}
            <b className="text-ink">{goldWords(treasure * GOLD_PER_TREASURE)}</b>
          </>
        )}
      </p>
    </>
  );
}

export function BudgetStep(): ReactElement {
  const { level } = useDesk();
  const { home, settings } = useCampaign();
  const budget = useBudget();
  const isSet = level.treasure !== null;
  return (
    <Scrolling label="Budget" className="pt-4">
      <BesideMap>
        <StepHead title="How much treasure does it hold?" next="tables">
          One Treasure is {goldWords(GOLD_PER_TREASURE)}, and a level holds 10 × d6 for each level
          of depth. That is a rule of thumb, so change any of it. The dice never place more than the
          total.
        </StepHead>
        <div className="card grid grid-cols-1 gap-3 py-3">
          <DepthField />
          <Total />
          {isSet && <BudgetMeter name={level.name} budget={budget} />}
        </div>
        {isSet && budget.left < 0 && (
          <Note>
            The level’s hoards pass its budget by {goldWords(-budget.left)}. Raise the total, trim a
            hoard, or roll a preview again to bring it within bounds.
          </Note>
        )}
        {budget.sections.length > 1 && <Shares budget={budget} />}
        <p className="text-faint text-[13px]">
          Hoards are made up of{' '}
          {listOf([...settings.hoardCoins.map(({ name }) => name), 'gems', 'gear'])}.{' '}
          <Link href={`${home}/settings`} className="named text-soft hover:text-ink">
            Change the coins
          </Link>
        </p>
      </BesideMap>
    </Scrolling>
  );
}
