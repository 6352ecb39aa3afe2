'use client';

import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { DiceText } from '@/components/table/rollable';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import { linesOf, type BlockOf } from '@/lib/prep/outlook';
import { BRIEFING_LINES, BRIEFING_ORDER } from './briefing-lines';
import { bandsOf } from './roster-words';

interface FightFoldoutProps {
  id: string;
  fight: PlannedFight;
  blockOf: BlockOf;
}

/** What it takes to run the fight from the page: its rule, and each creature with its tactics. */
export function FightFoldout({ id, fight, blockOf }: FightFoldoutProps): ReactElement {
  const { StatBlock } = usePanels();
  const lines = bandsOf(linesOf(fight))
    .map(({ line }) => line)
    .filter((line) => blockOf(line.creatureId));
  const kinds = new Map(
    lines.map((line) => [JSON.stringify([line.creatureId, line.name, line.tactics]), line]),
  );

  return (
    <div id={id} className="mt-2.5 grid grid-cols-1 gap-3 wrap-anywhere *:border-t *:pt-3">
      {BRIEFING_ORDER.filter((line) => fight[line]).map((line) => (
        <Aside key={line} label={BRIEFING_LINES[line].label} text={fight[line]} />
      ))}
      {[...kinds.values()].map((line) => (
        <div key={line.id} className="grid grid-cols-1 gap-2">
          <StatBlock creature={blockOf(line.creatureId)} name={line.name || undefined} />
          {line.tactics && <Aside label="Tactics" text={line.tactics} />}
        </div>
      ))}
    </div>
  );
}

function Aside({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <p className="text-soft">
      <span className="label mr-2">{label}</span>
      <DiceText text={text} label={label} />
    </p>
  );
}
