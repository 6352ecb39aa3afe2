'use client';

import type { ReactNode } from 'react';
import { RosterText } from '@/components/prep/fights/roster-text';
import { challengeOf } from '@/lib/rulesets/oddwater/atlas/interaction';
import { plannedFightOf } from '@/lib/rulesets/oddwater/atlas/planned-fight';
import { dcOf } from '@/lib/rulesets/oddwater/challenges/judge';
import { prizeWords } from '../challenges/words';
import type { Line } from '../expedition/use-line';
import { useHouse } from '../use-oddwater';

/** The one fact about an interaction that a GM looks down for. */
export function Gist({ line: { interaction, dealing } }: { line: Line }): ReactNode {
  const house = useHouse();
  const challenge = challengeOf(interaction);
  if (interaction.kind === 'combat') {
    const { roster } = plannedFightOf(interaction, dealing?.beaten);
    return roster.length > 0 && <RosterText roster={roster} partySize={0} />;
  }
  if (!challenge) return interaction.text;
  const { form, approaches, answers, chance, prize } = challenge;
  const figures = {
    check: approaches.map((each) => `${each.skill} DC ${dcOf(each, house)}`).join(' or '),
    puzzle: `Answer: ${answers[0]}`,
    hazard: `Strikes ${chance}%`,
    chest: prizeWords(prize),
  };
  return <span className="text-ink">{figures[form]}</span>;
}
