'use client';

import type { ReactElement } from 'react';
import type { ActorPanelProps } from '@/components/rulesets/tracker-panels';
import { DiceText } from '@/components/table/rollable';
import { Kbd } from '@/components/ui/kbd';
import { whyCannotAct } from '@/lib/rulesets/fifth/conditions';
import type { Action, Creature } from '@/lib/rulesets/fifth/creature';
import { IMPROVISED } from '@/lib/rulesets/fifth/improvise';
import { actionsOf, isRollable } from '@/lib/rulesets/fifth/stats';
import { ActionCard } from './action-card';
import { ActionEntry } from './action-entry';
import { CreatureNumbers, HeroNumbers } from './actor-numbers';
import { AimOptions } from './aim-options';
import { rollableActions, statsOf } from './aiming';
import { StatLines } from './stat-lines';

const NUMBER_KEYS = 9;

function Entries({
  title,
  actions,
  name,
}: {
  title?: string;
  actions: Action[];
  name: string;
}): ReactElement {
  return (
    <>
      {title && actions.length > 0 && <h3 className="label -mb-1.5">{title}</h3>}
      {actions.map((action, index) => (
        <ActionEntry key={index} action={action} name={name} />
      ))}
    </>
  );
}

function RestOfBlock({ block, name }: { block: Creature; name: string }): ReactElement {
  return (
    <>
      <Entries actions={block.traits} name={name} />
      <Entries title="Reactions" actions={block.reactions} name={name} />
      <Entries title="Legendary actions" actions={block.legendaryActions} name={name} />
      <div className="border-t pt-3 text-[13px]">
        <StatLines creature={block} name={name} />
      </div>
    </>
  );
}

export function ActorPanel({ isUp, ...props }: ActorPanelProps): ReactElement {
  const { actor, aim, onAim } = props;
  const { name, combatant } = actor;
  const stats = statsOf(actor);
  const hindrance = whyCannotAct(actor);
  const tactics = combatant?.kind === 'creature' ? combatant.tactics : '';
  const rollable = rollableActions(actor);

  return (
    <div className="grid grid-cols-1 gap-3">
      {stats.kind === 'hero' ? (
        <HeroNumbers sheet={stats.sheet} name={name} />
      ) : (
        <CreatureNumbers block={stats.block} name={name} />
      )}
      {hindrance && (
        <p className="bg-red/10 text-red rounded-lg px-3 py-2">
          {name} {hindrance}.
        </p>
      )}
      {tactics && (
        <p className="text-soft wrap-anywhere">
          <span className="label mr-1.5">Tactics</span> <DiceText text={tactics} label={name} />
        </p>
      )}
      <Entries actions={actionsOf(stats).filter((action) => !isRollable(action))} name={name} />
      {rollable.map(({ action, aim: fresh }, place) => {
        const isAimed = aim?.action === fresh.action;
        return (
          <ActionCard
            key={fresh.action}
            action={action}
            actorName={name}
            hotkey={isUp && place < NUMBER_KEYS ? place + 1 : null}
            onPress={() => onAim(isAimed ? null : fresh)}
          >
            {isAimed && <AimOptions {...props} aim={aim} action={action} />}
          </ActionCard>
        );
      })}
      {stats.kind === 'hero' && isUp && (
        <p className="text-faint text-[13px]">
          When {name} hits, click the foe’s HP and type the damage, or select with <Kbd>j</Kbd>{' '}
          <Kbd>k</Kbd> and press <Kbd>d</Kbd>.
        </p>
      )}
      {stats.kind === 'creature' && stats.block.source !== IMPROVISED && (
        <RestOfBlock block={stats.block} name={name} />
      )}
    </div>
  );
}
