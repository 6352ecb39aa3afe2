'use client';

import type { ReactElement } from 'react';
import { TierOptions } from '@/components/rulesets/oddwater/tier-options';
import { Field, Input, Select } from '@/components/ui/field';
import type { Winnings } from '@/lib/rulesets/oddwater/challenges/challenge';
import { TIER_IDS } from '@/lib/rulesets/oddwater/tiers';
import type { DraftProps, PartProps } from './draft';
import { ItemRows } from './item-rows';
import { Amount } from './parts';

export function PrizeFields({ value: prize, onChange }: PartProps<Winnings>): ReactElement {
  const change = (changes: Partial<Winnings>): void => onChange({ ...prize, ...changes });
  return (
    <>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-6">
        <Field label="Gold">
          <Amount value={prize.gold} onChange={(gold) => change({ gold })} />
        </Field>
        <Field label="XP each">
          <Amount value={prize.xp} onChange={(xp) => change({ xp })} />
        </Field>
        <Field label="Reputation">
          <Amount value={prize.reputation} onChange={(reputation) => change({ reputation })} />
        </Field>
        <Field label="Attack buff">
          <Amount value={prize.attackBuff} onChange={(attackBuff) => change({ attackBuff })} />
        </Field>
        <Field label="Unlocks" className="col-span-2">
          <Input
            placeholder="The ferry"
            value={prize.unlocks}
            onChange={({ target }) => change({ unlocks: target.value })}
          />
        </Field>
      </div>
      <ItemRows
        addLabel="Add an item"
        value={prize.items}
        onChange={(items) => change({ items })}
      />
      <p className="text-faint text-xs">
        Give gold and XP as at Basic. Tier, risk and the rest are worked out when it is won.
      </p>
    </>
  );
}

export function ScalingFields({
  draft: { tier, adjustments },
  isInBook,
  onChange,
}: DraftProps & { isInBook?: boolean }): ReactElement {
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      {!isInBook && (
        <Field label="Tier">
          <Select
            value={tier ?? ''}
            onChange={({ target }) =>
              onChange({ tier: TIER_IDS.find((each) => each === target.value) ?? null })
            }
          >
            <option value="">The Company’s</option>
            <TierOptions />
          </Select>
        </Field>
      )}
      <Field label="Gold, % more or less">
        <Amount
          value={adjustments.gold}
          onChange={(gold) => onChange({ adjustments: { ...adjustments, gold } })}
        />
      </Field>
      <Field label="XP, % more or less">
        <Amount
          value={adjustments.xp}
          onChange={(xp) => onChange({ adjustments: { ...adjustments, xp } })}
        />
      </Field>
    </div>
  );
}
