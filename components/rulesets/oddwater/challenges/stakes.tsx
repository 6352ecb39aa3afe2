'use client';

import { Fragment, type ReactElement } from 'react';
import { useTable } from '@/lib/client/use-table';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import type { Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { chestBonusFrom } from '@/lib/rulesets/oddwater/challenges/judge';
import type { Haul } from '@/lib/rulesets/oddwater/rewards/payout';
import { termsSchema } from '@/lib/rulesets/oddwater/tuning';
import type { LiveChallenge } from './use-challenge';
import { costWords, modifierWords, prizeWords, requirementWords, scalingWords } from './words';

type Stake = [lead: string, words: string | false];

const FAILING = { check: 'failure:', puzzle: 'a wrong answer:', hazard: 'if it strikes:' };

function stakesOf(challenge: Challenge, bonusFrom: number, payout?: Haul): Stake[] {
  const { form, prize, success, failure, bonusItem } = challenge;
  const pays = prizeWords({ ...prize, ...payout });
  const scaling = !payout && scalingWords(challenge);
  return [
    ['needs', requirementWords(challenge)],
    ['pays', pays && scaling ? `${pays} (${scaling})` : pays],
    [`on a ${bonusFrom === 6 ? '6' : '5 or 6'}:`, form === 'chest' && bonusItem],
    [form === 'chest' ? 'on opening:' : 'even success:', costWords(success)],
    form === 'chest' ? ['', false] : [FAILING[form], costWords(failure)],
    ['to the roll:', form === 'check' && modifierWords(challenge)],
  ];
}

function bountyOf(guard: PlannedFight): Stake[] {
  const { bounty } = termsSchema.parse(guard.terms ?? {});
  return [['the fight pays', prizeWords(bounty) || 'for its foes alone']];
}

/** What it takes, pays and costs, before any scaling unless it is given the `payout`. */
export function Stakes({
  live,
  payout,
}: {
  live: Pick<LiveChallenge, 'challenge' | 'guard'>;
  payout?: Haul;
}): ReactElement {
  const table = useTable();
  const { challenge, guard } = live;
  const stakes = guard ? bountyOf(guard) : stakesOf(challenge, chestBonusFrom({ table }), payout);
  return (
    <p className="text-soft min-w-0 grow text-[13px] leading-snug first-letter:uppercase empty:hidden">
      {stakes
        .filter(([, words]) => words)
        .map(([lead, words], index) => (
          <Fragment key={lead}>
            {index > 0 && ' · '}
            {lead} <span className="text-ink">{words}</span>
          </Fragment>
        ))}
    </p>
  );
}
