import { Fragment, type ReactElement } from 'react';
import { Folded } from '@/components/ui/folded';
import { MOST_RAISED, REPAIRED, ROUT, STEPS, type OrderType } from '@/lib/places/fronts/orders';
import { GOLD_PER_TREASURE } from '@/lib/places/stocking/budget';
import { ORDER_NAMES } from './order-row';

const RULES: Record<OrderType, string> = {
  treasure: 'Send some, or draw on the level’s coffer.',
  raise: `Pay the coffer 1 Treasure for each point of a new asset’s strength, up to ${MOST_RAISED}.`,
  repair: `Pay the coffer 1 Treasure. An asset regains ${REPAIRED} strength.`,
  move: 'Send an asset to serve elsewhere, or call one from the level’s reserve.',
  attack: `d6 + strength against d6 + the strongest defender, who wins a tie. The loser drops 1 strength, or 2 if beaten by ${ROUT} or more, and breaks at 0. A raider carries off the margin in Treasure, up to its strength.`,
};

export function Procedure({ startsOpen }: { startsOpen: boolean }): ReactElement {
  return (
    <Folded title="How a turn works" gist="A house procedure" startsOpen={startsOpen}>
      <div className="text-soft grid gap-1.5 text-[13px]">
        <p>Each section gives one order, or waits. Orders are carried out in these steps.</p>
        <dl className="grid grid-cols-[4.25rem_1fr] gap-x-2 gap-y-1">
          {STEPS.map((type) => (
            <Fragment key={type}>
              <dt className="text-ink font-medium">{ORDER_NAMES[type]}</dt>
              <dd>{RULES[type]}</dd>
            </Fragment>
          ))}
        </dl>
        <p>
          Within a step the highest d6 goes first, then the first listed, and a latecomer gets what
          is left. A section reaches its own level, and wherever its exits lead. Only free Treasure
          moves, in whole units of {GOLD_PER_TREASURE} gp: never a hoard.
        </p>
      </div>
    </Folded>
  );
}
