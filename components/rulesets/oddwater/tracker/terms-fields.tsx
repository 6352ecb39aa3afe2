'use client';

import { useState, type ReactElement } from 'react';
import { draftOf, readPrize, type PrizeDraft } from '@/components/ledger/prize-draft';
import { PrizeFields } from '@/components/ledger/prize-fields';
import type { TermsFieldsProps } from '@/components/rulesets/tracker-panels';
import { Field, Select } from '@/components/ui/field';
import { Folded } from '@/components/ui/folded';
import { NumberInput } from '@/components/ui/number-input';
import { useTable } from '@/lib/client/use-table';
import { companyOf } from '@/lib/rulesets/oddwater/company';
import { COINS } from '@/lib/rulesets/oddwater/rewards/payout';
import { TIERS, tierSchema, type Tier } from '@/lib/rulesets/oddwater/tiers';
import type { Terms } from '@/lib/rulesets/oddwater/tuning';
import { describeTerms, readTerms, storedTerms } from './terms';
import { TierOptions } from '../tier-options';

const FOLD_TITLE = 'Protection, adjustments and bounty';

const NUMBERS = [
  ['party', 'Company’s AC +'],
  ['foes', 'Foes’ AC +'],
  ['gold', 'Gold ± %'],
  ['xp', 'XP ± %'],
] as const;

/** A number is null while blank, and NaN while it is no number. */
interface Draft extends Record<(typeof NUMBERS)[number][0], number | null> {
  tier: Tier | null;
  bounty: PrizeDraft;
}

function draftFrom({ tier, protection, adjustments, bounty }: Terms): Draft {
  return {
    tier,
    party: protection.party || null,
    foes: protection.foes || null,
    gold: adjustments.gold || null,
    xp: adjustments.xp || null,
    bounty: draftOf({ ...bounty, coin: bounty.gold, xpMode: 'each' }, COINS),
  };
}

function readDraft(draft: Draft): ReturnType<typeof readTerms> {
  const { value: prize, problem } = readPrize(draft.bounty, COINS);
  if (problem !== undefined) return { problem: `The bounty: ${problem}` };
  return readTerms({
    tier: draft.tier,
    protection: { party: draft.party ?? 0, foes: draft.foes ?? 0 },
    adjustments: { gold: draft.gold ?? 0, xp: draft.xp ?? 0 },
    bounty: { gold: prize.coin, xp: prize.xp, items: prize.items },
  });
}

/** A fight in a book has its run's tier, and the rest stands among its other folds. */
export function TermsFields({
  terms,
  isInBook,
  onChange,
}: TermsFieldsProps & { isInBook?: boolean }): ReactElement {
  const company = companyOf(useTable());
  const [draft, setDraft] = useState(() => draftFrom(storedTerms(terms)));
  const [startsOpen] = useState(() => describeTerms(storedTerms(terms)).length > 0);

  function change(changes: Partial<Draft>): void {
    const next = { ...draft, ...changes };
    setDraft(next);
    onChange(readDraft(next));
  }

  const fields = (
    <div className="mt-1.5 grid gap-x-6 gap-y-3 rounded-[10px] border p-3 sm:grid-cols-2">
      <div className="grid grid-cols-2 content-start gap-x-3 gap-y-2">
        <p className="text-soft col-span-2 text-[13px]">
          <b className="text-ink">Protection</b> is cover or a ward for a whole side.{' '}
          <b className="text-ink">Adjustments</b> change all that the fight pays.
        </p>
        {NUMBERS.map(([key, label]) => (
          <Field key={key} label={label}>
            <NumberInput
              placeholder="0"
              // A phone's number pad has no minus.
              inputMode={key === 'gold' || key === 'xp' ? 'text' : 'numeric'}
              value={draft[key]}
              onChange={(value) => change({ [key]: value })}
              className="text-left!"
            />
          </Field>
        ))}
      </div>
      <div role="group" aria-label="Bounty" className="grid grid-cols-1 content-start gap-2">
        <p className="text-soft text-[13px]">
          <b className="text-ink">The bounty</b> is paid for winning, on top of the foes. Give it as
          at Basic: the tier raises its gold and XP.
        </p>
        <PrizeFields
          draft={draft.bounty}
          isShared={false}
          onChange={(bounty) => change({ bounty })}
        />
      </div>
    </div>
  );
  if (isInBook) {
    return (
      <Folded title={FOLD_TITLE} gist={describeTerms(storedTerms(terms)).join(' · ')}>
        {fields}
      </Folded>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-2">
      <Field label="Tier" className="max-w-72">
        <Select
          value={draft.tier ?? ''}
          onChange={({ target }) =>
            change({ tier: tierSchema.safeParse(target.value).data ?? null })
          }
        >
          <option value="">The Company’s (now {TIERS[company.tier].name})</option>
          <TierOptions />
        </Select>
      </Field>
      <details open={startsOpen}>
        <summary className="text-soft py-0.5">{FOLD_TITLE}</summary>
        {fields}
      </details>
    </div>
  );
}
