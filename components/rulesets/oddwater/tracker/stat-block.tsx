'use client';

import type { ReactElement } from 'react';
import { Lineage } from '@/components/table/creature-lineage';
import { useFightView } from '@/components/table/fight-view';
import { StatBlockFrame } from '@/components/table/stat-block-frame';
import { Chip } from '@/components/ui/chip';
import { useCalledBy } from '@/lib/client/use-library';
import { capitalised } from '@/lib/engine/words';
import { readCreature } from '@/lib/rulesets/oddwater/actor-state';
import { ourCreature } from '@/lib/rulesets/oddwater/bestiary';
import { foeMoves } from '@/lib/rulesets/oddwater/combat/moves';
import type { Creature } from '@/lib/rulesets/oddwater/creature';
import { creatureWith } from '@/lib/rulesets/oddwater/figures';
import type { House } from '@/lib/rulesets/oddwater/house';
import { foeNumbers } from '@/lib/rulesets/oddwater/scaling';
import { figuresOf } from '@/lib/rulesets/oddwater/settings';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { useHouse } from '../use-oddwater';
import { OursNote, useIsYours } from '../whose';
import { describeHabit } from './habits';
import { MoveFigures } from './move-figures';
import { moveNotes } from './move-words';
import { CreatureNumbers, Traits } from './numbers';
import { tierInView } from './tier-in-view';
import { TierTable } from './tier-table';
import { YoursMark } from './yours-mark';

const SECTION_TITLE = 'font-title break-after-avoid text-base font-semibold';

function Actions({ creature, house }: { creature: Creature; house: House }): ReactElement {
  const moves = foeMoves(creature, house);
  const hasMultiattack = foeNumbers(creature).attacks > 1;
  return (
    <ul className="grid grid-cols-1 gap-2">
      {creature.actions.map((action, place) => {
        const move = moves[place];
        if (!move) return null;
        const { id, name, text, timing } = action;
        const standsIn = hasMultiattack && timing?.standsIn ? ['takes its whole turn'] : [];
        return (
          <li key={id} className="break-inside-avoid">
            <p className="flex flex-wrap items-baseline gap-x-2">
              <b>{name}</b>
              <Chip tone={timing ? 'amber' : 'plain'} title="When, or how often, it is proposed">
                {describeHabit(creature, action)}
              </Chip>
              <YoursMark creatureId={creature.id} fields={[`actions.${id}`]} />
              <MoveFigures move={move} />
            </p>
            <p className="text-soft text-[13px]">
              {[...moveNotes(move, house), ...standsIn].join(' · ')}. {text && <i>{text}</i>}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function StatBlock(props: { creature: unknown; name?: string }): ReactElement {
  const view = useFightView();
  const house = useHouse();
  const tier = tierInView(view);
  // The block may have been fetched before the GM last changed a figure.
  const tailored = creatureWith(readCreature(props.creature), figuresOf(view.settings));
  const creature = { ...useCalledBy(tailored, props.name), tier };
  const isOurs = ourCreature(creature.id) !== undefined;
  const { name = creature.name } = props;
  const hasYours = useIsYours()(`creatures.${creature.id}`);
  const kind = [
    capitalised(creature.type),
    creature.book > 0 && `Book ${creature.book}`,
    name !== creature.name && `as ${creature.name}`,
    `at ${TIERS[tier].name}`,
  ];

  const underName = (
    <>
      {kind.filter(Boolean).join(' · ')}{' '}
      {isOurs && (
        <Chip tone={hasYours ? 'amber' : 'plain'}>
          {hasYours ? 'house values and yours' : 'house values'}
        </Chip>
      )}
    </>
  );
  return (
    <StatBlockFrame name={name} kind={underName}>
      <Lineage creatureId={creature.id} />
      <CreatureNumbers creature={creature} className="border-b" />
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 pt-3 @4xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-2">
          {creature.text && <p className="text-soft italic">{creature.text}</p>}
          <Traits creature={creature} />
          <h3 className={`${SECTION_TITLE} mt-1 border-b pb-1`}>Actions</h3>
          <Actions creature={creature} house={house} />
        </div>
        <div className="grid grid-cols-1 gap-1.5">
          <h3 className={SECTION_TITLE}>At every tier</h3>
          <TierTable creature={creature} name={name} house={house} tier={tier} />
          {isOurs && <OursNote>A creature’s figures</OursNote>}
        </div>
      </div>
    </StatBlockFrame>
  );
}
