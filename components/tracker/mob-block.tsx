'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Chip } from '@/components/ui/chip';
import { whoHas } from '@/components/ui/who-has';
import { useCampaign } from '@/lib/client/use-campaign';
import { isOut } from '@/lib/engine/actors';
import { letterFor } from '@/lib/engine/fight/marks';
import { ArmourButton } from './armour-button';
import { Badges } from './badges';
import { letterOf, notesOn, usualAcOf } from './mob-notes';
import { MobTile } from './mob-tile';
import { keepFocus, opens, type OrderControls, type PointedMember } from './order-member';

/** Who has what, as in "Prone B D". */
function Summary({ members, usualAc }: { members: PointedMember[]; usualAc: number }): ReactNode {
  const { rules } = useCampaign();
  const notes = members.map((member) => ({
    letter: letterOf(member.actor),
    has: notesOn(member, usualAc, rules),
  }));
  return whoHas(notes).map(({ name, who, harmful }) => (
    <Chip key={name} tone={harmful ? 'red' : 'plain'}>
      {name} <b>{who}</b>
    </Chip>
  ));
}

interface MobBlockProps {
  members: PointedMember[];
  handle: ReactNode;
  hasNarrowTiles: boolean;
  controls: OrderControls;
}

/** Like creatures that stand together. Its head speaks of the one with the cursor or the turn. */
export function MobBlock(props: MobBlockProps): ReactElement | null {
  const { members, handle, hasNarrowTiles, controls } = props;
  const usualAc = usualAcOf(members);
  const standing = members.filter(({ actor }) => !isOut(actor));
  const singled = members.find(({ hasCursor }) => hasCursor) ?? members.find(({ isUp }) => isUp);
  const typical = singled ?? [...standing, ...members].find(({ armour }) => armour.ac === usualAc);
  const creature = typical?.actor.combatant;
  if (!typical || creature?.kind !== 'creature') return null;

  const hasLongHp = members.some(({ actor }) => actor.maxHp > 99);
  const tileWidth = (hasNarrowTiles ? 50 : 98) + (hasLongHp ? 10 : 0);
  const isUp = members.some((member) => member.isUp);

  return (
    <div className={clsx('tabular-nums', isUp && 'bg-amber/6 shadow-[inset_3px_0_var(--amber)]')}>
      <div
        role="listitem"
        onMouseDown={keepFocus}
        className="grid min-h-[min(var(--row),2rem)] grid-cols-[2.75rem_minmax(0,1fr)_3.5rem] items-center gap-x-2 pr-2 text-[15px]"
      >
        {handle}
        {/* One line only: were it to grow, the tiles would move from under the pointer. */}
        <div className="flex h-6 min-w-0 items-center gap-x-2 overflow-x-auto overflow-y-hidden mask-r-from-[calc(100%-1rem)] pr-4 [scrollbar-width:none] *:shrink-0">
          <button
            type="button"
            aria-label={`Select every ${creature.name}: ${standing.length} of ${members.length} standing`}
            title={`Select every ${creature.name}`}
            disabled={standing.length === 0}
            onClick={() => controls.hands.clickMob(standing.map(({ actor }) => actor.id))}
            className="flex h-6 max-w-64 items-center gap-2 whitespace-nowrap -outline-offset-2 enabled:hover:underline disabled:text-faint"
          >
            <b className="truncate normal-nums">{creature.name}</b>
            <span className="text-soft text-[13px]">
              {standing.length} of {members.length}
            </span>
          </button>
          {singled ? (
            <>
              <span className={clsx('text-[13px]', singled.isUp && 'text-amber')}>
                <b>{creature.mark !== null && `${letterFor(creature.mark)}:`}</b>{' '}
                {singled.actor.vitals.hp} / {singled.actor.maxHp}
                {singled.actor.vitals.tempHp > 0 && ` +${singled.actor.vitals.tempHp}`}
              </span>
              <Badges actor={singled.actor} isBrief />
            </>
          ) : (
            <>
              {creature.side === 'party' && <Chip tone="green">Allies</Chip>}
              {creature.alias && <Chip tone="teal">Seen as {creature.alias}</Chip>}
              <Summary members={members} usualAc={usualAc} />
            </>
          )}
        </div>
        <ArmourButton {...typical} onClick={opens(controls, 'set', typical.actor.id)} />
      </div>
      <div
        className={clsx(
          'grid cursor-(--pick) gap-y-1 pt-0.5 pr-2 pb-1 text-[15px]',
          hasNarrowTiles ? 'gap-x-0.5 pl-3' : 'gap-x-1.5 pl-13',
        )}
        style={{ gridTemplateColumns: `repeat(auto-fill, minmax(${tileWidth}px, 1fr))` }}
      >
        {members.map((member) => (
          <MobTile
            key={member.actor.id}
            member={member}
            usualAc={usualAc}
            isNarrow={hasNarrowTiles}
            controls={controls}
          />
        ))}
      </div>
    </div>
  );
}
