'use client';

import type { ReactElement } from 'react';
import { Lineage } from '@/components/table/creature-lineage';
import { StatBlockFrame } from '@/components/table/stat-block-frame';
import { useCalledBy } from '@/lib/client/use-library';
import { USUAL_LEGENDARY_ACTIONS } from '@/lib/rulesets/fifth/counters';
import type { Action, Creature } from '@/lib/rulesets/fifth/creature';
import { actionSections, kindLine } from '@/lib/rulesets/fifth/describe';
import { AbilityRow } from './ability-row';
import { ActionEntry } from './action-entry';
import { StatLines } from './stat-lines';
import { Vitals } from './vitals';

interface StatBlockProps {
  creature: Creature;
  /** What this one is called at the table, if not by its kind. */
  name?: string;
}

/** When the actions of a list are taken, if not on the creature's own turn. */
function Timing({
  creature,
  actions,
}: {
  creature: Creature;
  actions: Action[];
}): ReactElement | null {
  const { legendaryActions, lairActions, legendaryCount = USUAL_LEGENDARY_ACTIONS } = creature;
  if (actions !== legendaryActions && actions !== lairActions) return null;
  return (
    <p className="text-soft break-after-avoid italic">
      {actions === lairActions
        ? 'One a round, at initiative 20, losing ties.'
        : `${legendaryCount} a round, one at a time, as another creature's turn ends.`}
    </p>
  );
}

export function StatBlock(props: StatBlockProps): ReactElement {
  const creature = useCalledBy(props.creature, props.name);
  const { name = creature.name } = props;
  const underName = (
    <>
      {kindLine(creature)}
      {name !== creature.name && ` · as ${creature.name}`}
    </>
  );
  return (
    <StatBlockFrame name={name} kind={underName}>
      <Lineage creatureId={creature.id} />
      <Vitals creature={creature} name={name} />
      <AbilityRow creature={creature} name={name} scores />
      <div className="gap-x-8 pt-3 @3xl:columns-2">
        <StatLines creature={creature} name={name} />
        {actionSections(creature).map(({ title, actions }) => (
          <section key={title} className="mt-4 space-y-2">
            <h3 className="font-title break-after-avoid border-b pb-1 text-base font-semibold">
              {title}
            </h3>
            <Timing creature={creature} actions={actions} />
            {actions.map((action, index) => (
              <ActionEntry key={index} action={action} name={name} />
            ))}
          </section>
        ))}
      </div>
    </StatBlockFrame>
  );
}
