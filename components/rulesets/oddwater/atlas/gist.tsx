'use client';

import type { ReactNode } from 'react';
import { RosterText } from '@/components/prep/fights/roster-text';
import { PlannedTerms } from '@/components/table/fight-view';
import { challengeOf } from '@/lib/rulesets/oddwater/atlas/interaction';
import { plannedFightOf } from '@/lib/rulesets/oddwater/atlas/planned-fight';
import { beatenAt } from '@/lib/rulesets/oddwater/expedition/run';
import { prizeOf } from '@/lib/rulesets/oddwater/challenges/attempt';
import { dcOf, NO_LUCK } from '@/lib/rulesets/oddwater/challenges/judge';
import { prizeWords } from '../challenges/words';
import type { Line } from '../expedition/use-line';
import { useHouse } from '../use-oddwater';

/** The one fact about an interaction that a GM looks down for, at the tier that its card shows. */
export function Gist({ line: { interaction, dealing, run, outlook } }: { line: Line }): ReactNode {
  const house = useHouse();
  const challenge = challengeOf(interaction);
  if (interaction.kind === 'combat') {
    const { roster, terms } = plannedFightOf(interaction, beatenAt(dealing));
    return (
      <PlannedTerms value={{ ...terms, ...(run && !run.isFinished && { tier: run.tier }) }}>
        {roster.length > 0 && <RosterText roster={roster} partySize={0} />}
      </PlannedTerms>
    );
  }
  if (!challenge) return interaction.text;
  const { form, approaches, answers, chance, prize } = challenge;
  const payout = outlook && prizeOf(outlook.table, house, challenge, undefined, NO_LUCK);
  const figures = {
    check: approaches.map((each) => `${each.skill} DC ${dcOf(each, house)}`).join(' or '),
    puzzle: `Answer: ${answers[0]}`,
    hazard: `Strikes ${chance}%`,
    chest: prizeWords({ ...prize, ...payout }),
  };
  return <span className="text-ink">{figures[form]}</span>;
}
