'use client';

import type { ReactElement } from 'react';
import { useListedFigures } from '@/components/table/fight-view';
import { useCampaign } from '@/lib/client/use-campaign';
import { linesOf, type BlockOf } from '@/lib/prep/outlook';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';

/** Paper has no foldout, so it gets the fight's rule and each creature's AC and HP. */
export function PrintedFigures({
  fight,
  blockOf,
}: {
  fight: PlannedFight;
  blockOf: BlockOf;
}): ReactElement {
  const { rules } = useCampaign();
  const figuresOf = useListedFigures();
  const figures = linesOf(fight).flatMap(({ creatureId, name }) => {
    const block = blockOf(creatureId);
    if (!block) return [];
    const creature = rules.describeCreature(block);
    const { ac, maxHp } = figuresOf(creature);
    return `${name || creature.name}: AC ${ac}, ${maxHp} HP`;
  });
  return (
    <div className="hidden print:block">
      <p>{[...new Set(figures)].join(' · ')}</p>
      {fight.rule && <p className="italic">{fight.rule}</p>}
    </div>
  );
}
