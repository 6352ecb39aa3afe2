'use client';

import { Fragment, type ReactElement } from 'react';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import type { Actor } from '@/lib/engine/actors';
import { readCreature, resourceOf, stateOf } from '@/lib/rulesets/oddwater/actor-state';
import { whyUnaffordable, type Move } from '@/lib/rulesets/oddwater/combat/moves';
import { stockOf } from '@/lib/rulesets/oddwater/company';
import type { House } from '@/lib/rulesets/oddwater/house';
import { AimOptions } from './aim-options';
import { aimedMoves, type ActOptions } from './aiming';
import { describeHabit, describeNextDue } from './habits';
import { MoveCard } from './move-card';

const NUMBER_KEYS = 9;

function shelfOf(move: Move | undefined): string {
  if (move?.supply) return 'Supplies';
  return move?.key.startsWith('spell:') ? 'Company spells' : '';
}

interface ChipsProps {
  actor: Actor;
  move: Move;
  isPlanned: boolean;
}

function Chips({ actor, move, isPlanned }: ChipsProps): ReactElement | null {
  const table = useTable();
  if (actor.hero) {
    const { cost } = move.action;
    return (
      <>
        {cost > 0 && <Chip tone="amber">{`${cost} ${resourceOf(actor.hero).name}`}</Chip>}
        {move.supply && <Chip>{stockOf(table, move.supply)} left</Chip>}
      </>
    );
  }

  const creature = readCreature(actor.stats);
  const action = creature.actions.find(({ id }) => id === move.key);
  if (!action || (creature.actions.length === 1 && !action.timing)) return null;
  const habit = describeHabit(creature, action);
  if (!action.timing) return <Chip title="How often it is proposed">{habit}</Chip>;
  return (
    <Chip tone="amber" title={habit}>
      {isPlanned ? 'Due now' : describeNextDue(creature, action.id, stateOf(actor).turns)}
    </Chip>
  );
}

export function MoveList({ isUp, ...props }: ActorPanelProps & { house: House }): ReactElement {
  const { actor, aim, house, onAim } = props;
  const moves = aimedMoves(useTable(), actor);
  const plan = isUp ? stateOf(actor).plan : [];
  const chosen: ActOptions | undefined = aim?.command;

  return (
    <div className="grid grid-cols-1 gap-1.5">
      {moves.map(({ move, aim: fresh }, place) => {
        const isAimed = aim !== null && chosen?.move === move.key;
        const shelf = shelfOf(move);
        return (
          <Fragment key={move.key}>
            {shelf !== shelfOf(moves[place - 1]?.move) && <h3 className="label mt-1.5">{shelf}</h3>}
            <MoveCard
              move={move}
              house={house}
              hotkey={isUp && place < NUMBER_KEYS ? place + 1 : null}
              chips={<Chips actor={actor} move={move} isPlanned={plan.includes(move.key)} />}
              shortfall={whyUnaffordable(actor, move)}
              isProposed={!aim && plan[0] === move.key}
              onPress={() => onAim(isAimed ? null : fresh)}
            >
              {isAimed && <AimOptions {...props} aim={aim} move={move} />}
            </MoveCard>
          </Fragment>
        );
      })}
    </div>
  );
}
