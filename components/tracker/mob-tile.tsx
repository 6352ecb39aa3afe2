'use client';

import clsx from 'clsx';
import { EyeOff, Flag, Skull } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { HpBar } from '@/components/ui/hp-bar';
import { Mark } from '@/components/ui/mark';
import { Peek } from '@/components/ui/peek';
import { useCampaign } from '@/lib/client/use-campaign';
import { isOut, plightOf, type Actor } from '@/lib/engine/actors';
import { letterFor } from '@/lib/engine/fight/marks';
import { Badges } from './badges';
import { notesOn } from './mob-notes';
import {
  isUnchanged,
  opens,
  pointedLook,
  useMemberBox,
  type OrderControls,
  type PointedMember,
} from './order-member';

/** Someone who has been hidden from the start has no letter yet. */
function Letter({ actor }: { actor: Actor }): ReactElement {
  const mark = actor.combatant?.kind === 'creature' ? actor.combatant.mark : null;
  if (mark === null) return <EyeOff aria-hidden size={14} className="text-soft" />;
  if (isOut(actor)) return <s className="text-xs">{letterFor(mark)}</s>;
  return <Mark letter={letterFor(mark)} colour={mark} />;
}

/** Counts what sets a member apart: on a square if any of it is harmful, or else on a disc. */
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
            'text-page ring-page absolute -top-1 -right-0.5 grid h-3 min-w-3 place-content-center text-[10px] leading-none font-bold ring-1',
            notes.some(({ harmful }) => harmful) ? 'bg-red rounded-xs' : 'bg-soft rounded-full',
          )}
        >
          {notes.length}
        </span>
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
      {...useMemberBox(member, controls)}
      className={clsx(
        'relative flex scroll-my-14 rounded-md border',
        isNarrow ? 'h-6.5' : 'h-8 gap-1 px-1',
        isUp && 'border-amber bg-amber/20 shadow-[0_0_0_1px_var(--amber)]',
        !isUp && (plight ? 'text-faint border-transparent' : 'bg-panel hover:bg-raised'),
        !isUp && combatant?.visibility !== 'shown' && 'border-faint border-dashed',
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
