'use client';

import clsx from 'clsx';
import { EyeOff } from 'lucide-react';
import { useEffect, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { ConditionChips } from '@/components/table/condition-chips';
import { Chip } from '@/components/ui/chip';
import { HpBar } from '@/components/ui/hp-bar';
import { Mark } from '@/components/ui/mark';
import { useCampaign } from '@/lib/client/use-campaign';
import { isOut, plightOf, type Actor } from '@/lib/engine/actors';
import { letterFor } from '@/lib/engine/fight/marks';
import { ArmourButton } from './armour-button';

export function rowLook(isUp: boolean): string {
  return clsx(
    'grid min-h-(--row) scroll-my-14 grid-cols-[2.75rem_minmax(0,1fr)_7.5rem_3.5rem] items-center gap-x-2 pr-2 text-[15px] tabular-nums',
    isUp ? 'bg-amber/10 shadow-[inset_3px_0_var(--amber)]' : 'hover:bg-ink/3',
  );
}

function Badges({ actor }: { actor: Actor }): ReactElement {
  const { rules } = useCampaign();
  const { RowNote } = usePanels();
  const { combatant, hero } = actor;
  const plight = plightOf(actor, rules);
  const alias = combatant?.kind === 'creature' ? combatant.alias : '';
  const hasChangedSides = combatant?.side === (hero ? 'foes' : 'party');
  return (
    <>
      {RowNote && <RowNote actor={actor} />}
      {plight && <Chip tone={hero ? 'red' : 'plain'}>{plight}</Chip>}
      {hasChangedSides && (
        <Chip tone={hero ? 'red' : 'green'}>{hero ? 'With the foes' : 'Ally'}</Chip>
      )}
      {combatant?.visibility !== 'shown' && (
        <Chip>
          <EyeOff aria-hidden size={11} />
          {combatant?.visibility === 'hidden' ? 'Hidden' : 'Hidden until it acts'}
        </Chip>
      )}
      {alias && (
        <Chip tone="teal" className="max-w-48">
          <span className="truncate">Seen as {alias}</span>
        </Chip>
      )}
      <ConditionChips actor={actor} />
    </>
  );
}

interface CombatantRowProps {
  actor: Actor;
  /** The initiative, which is also the handle that drags the row. */
  handle: ReactNode;
  isUp: boolean;
  isSelected: boolean;
  hasCursor: boolean;
  isAiming: boolean;
  onClick: (addsToSelection: boolean) => void;
  onOpen: (dialog: 'damage' | 'set') => void;
}

export function CombatantRow(props: CombatantRowProps): ReactElement {
  const { actor, handle, isUp, isSelected, hasCursor, isAiming, onClick, onOpen } = props;
  const { name, vitals, maxHp, combatant } = actor;
  const creature = combatant?.kind === 'creature' ? combatant : null;
  const row = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (isUp || hasCursor) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isUp, hasCursor]);

  /** While an action is being aimed, a click anywhere on the row picks its target. */
  function opens(dialog: 'damage' | 'set'): (event: MouseEvent) => void {
    return (event) => {
      if (isAiming) return;
      event.stopPropagation();
      onOpen(dialog);
    };
  }

  return (
    <div
      ref={row}
      onClick={(event) => onClick(event.shiftKey || event.ctrlKey || event.metaKey)}
      // Focus stays on the page, so that Enter and the number keys go on working.
      onMouseDown={(event) => event.preventDefault()}
      className={clsx(
        rowLook(isUp),
        isAiming ? 'cursor-crosshair' : 'cursor-pointer',
        isOut(actor) && 'text-faint',
        (isSelected || hasCursor) && '-outline-offset-3 outline-1',
        isSelected ? 'outline-amber outline-dashed' : hasCursor && 'outline-faint outline-dotted',
      )}
    >
      {handle}
      <div className="flex min-w-0 flex-wrap items-center gap-x-2.5 gap-y-1 py-0.5">
        <button
          type="button"
          aria-label={name}
          aria-pressed={isSelected}
          title={name}
          className="flex min-h-6 max-w-full cursor-[inherit]! items-center gap-2.5"
        >
          <b className="truncate normal-nums">{creature?.name ?? name}</b>
          {creature && creature.mark !== null && (
            <Mark
              letter={letterFor(creature.mark)}
              colour={creature.mark}
              className={clsx(isOut(actor) && 'grayscale')}
            />
          )}
        </button>
        <Badges actor={actor} />
      </div>
      <button
        type="button"
        aria-label={`${vitals.hp} / ${maxHp} HP. Damage ${name}`}
        title="Deal damage"
        onClick={opens('damage')}
        className="hover:bg-ink/6 cursor-[inherit]! rounded-md px-1.5 pb-1 text-left leading-snug whitespace-nowrap"
      >
        <b>{vitals.hp}</b>
        <span className="text-soft"> / {maxHp}</span>
        {vitals.tempHp > 0 && <span className="text-green text-[13px]"> +{vitals.tempHp}</span>}
        <HpBar hp={vitals.hp} maxHp={maxHp} />
      </button>
      <ArmourButton actor={actor} onClick={opens('set')} />
    </div>
  );
}
