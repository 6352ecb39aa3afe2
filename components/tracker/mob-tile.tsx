'use client';

import clsx from 'clsx';
import { EyeOff, Flag, Skull } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { HpBar } from '@/components/ui/hp-bar';
import { Mark } from '@/components/ui/mark';
import { Peek } from '@/components/ui/peek';
import { isUnchanged } from '@/components/ui/unchanged';
import { useCampaign } from '@/lib/client/use-campaign';
import { isOut, plightOf, type Actor } from '@/lib/engine/actors';
import { colourOf, letterFor } from '@/lib/engine/fight/marks';
import { Badges } from './badges';
import { notesOn } from './mob-notes';
import {
  opens,
  pointedLook,
  memberBox,
  type OrderControls,
  type PointedMember,
} from './order-member';

/** Someone who has been hidden from the start has no letter yet. */
function Letter({ actor }: { actor: Actor }): ReactElement {
  const creature = actor.combatant?.kind === 'creature' ? actor.combatant : null;
  const mark = creature?.mark ?? null;
  if (!creature || mark === null) return <EyeOff aria-hidden size={14} className="text-soft" />;
  if (isOut(actor)) return <span className="text-xs font-semibold">{letterFor(mark)}</span>;
  return <Mark letter={letterFor(mark)} colour={colourOf(creature)} />;
}

/** Shows that something sets a member apart: a diamond if any of it is harmful, or else a dot. */
function Sign({
  member,
  usualAc,
}: {
  member: PointedMember;
  usualAc: number;
}): ReactElement | null {
  const { actor, armour } = member;
  const notes = notesOn(member, usualAc, useCampaign().rules);
  if (notes.length === 0) return null;
  const card = (
    // React passes a click in the card on to the tile, which would take it as a pick.
    <div className="flex flex-wrap items-center gap-2" onClick={(event) => event.stopPropagation()}>
      <b>{actor.name}</b>
      <span className="text-soft">{armour.working}</span>
      <Badges actor={actor} />
    </div>
  );
  return (
    <>
      <Peek card={card}>
        <span
          aria-hidden
          data-sign
          className={clsx(
            'ring-page absolute -top-0.75 right-0 size-2 ring-2 after:absolute after:-inset-1',
            notes.some(({ harmful }) => harmful) ? 'bg-red rotate-45' : 'bg-soft rounded-full',
          )}
        />
      </Peek>
      <span className="sr-only">{notes.map(({ name }) => name).join(', ')}</span>
    </>
  );
}

interface MobTileProps {
  member: PointedMember;
  usualAc: number;
  isNarrow: boolean;
  controls: OrderControls;
}

function Tile({ member, usualAc, isNarrow, controls }: MobTileProps): ReactElement {
  const { actor, isUp, isSelected, hasCursor } = member;
  const { name, vitals, maxHp, combatant } = actor;
  const plight = plightOf(actor, useCampaign().rules);
  const PlightIcon = combatant?.standing === 'defeated' ? Skull : Flag;

  return (
    <div
      role="listitem"
      aria-current={isUp || undefined}
      {...memberBox(member, controls)}
      className={clsx(
        'relative flex scroll-my-14 rounded-md border',
        isNarrow ? 'h-6.5' : 'h-8 gap-1 px-1',
        isUp && 'border-amber bg-amber/20 shadow-[0_0_0_1px_var(--amber)]',
        !isUp && (plight ? 'text-faint border-transparent' : 'bg-panel hover:bg-raised'),
        !isUp && combatant?.visibility !== 'shown' && 'border-faint border-dashed',
        member.hasActed && 'text-soft bg-transparent!',
        (isSelected || hasCursor) && 'outline-2',
        pointedLook(member),
      )}
    >
      <button
        type="button"
        aria-label={name}
        aria-pressed={isSelected}
        title={[name, plight].filter(Boolean).join(': ')}
        className="grid min-w-6 shrink-0 cursor-[inherit]! place-content-center"
      >
        <Letter actor={actor} />
      </button>
      <button
        type="button"
        aria-label={`${vitals.hp} / ${maxHp} HP. Damage ${name}`}
        title={`${vitals.hp} / ${maxHp} HP. Deal damage`}
        onClick={opens(controls, 'damage', actor.id)}
        className="hover:bg-ink/6 min-w-6 grow cursor-[inherit]! rounded-sm pr-0.5 text-left text-[13px] leading-4 whitespace-nowrap"
      >
        {plight ? (
          <>
            <PlightIcon aria-hidden size={13} />
            <span className="sr-only">{plight}</span>
          </>
        ) : (
          <>
            <b>{vitals.hp}</b>
            <span className={isNarrow ? 'sr-only' : 'text-soft'}> / {maxHp}</span>
            <HpBar hp={vitals.hp} maxHp={maxHp} />
          </>
        )}
      </button>
      <Sign member={member} usualAc={usualAc} />
    </div>
  );
}

export const MobTile = memo(Tile, isUnchanged);
