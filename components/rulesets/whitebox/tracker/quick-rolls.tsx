'use client';

import { useState, type ReactElement } from 'react';
import { focus, selectedIds } from '@/components/table/focus';
import { actorsById, targetIdsOf } from '@/components/table/targets';
import { Button } from '@/components/ui/button';
import { NumberInput } from '@/components/ui/number-input';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import type { Table } from '@/lib/engine/actors';
import { activeFight } from '@/lib/engine/state/table-state';
import type { Side } from '@/lib/prep/records/planned-fight';
import { sideOf } from '@/lib/rulesets/whitebox/combat/fighters';
import { sidesDueMorale } from '@/lib/rulesets/whitebox/combat/morale';
import { clearSelection, KEEPS_FOCUS, useOrder } from './use-order';

/** The side that is offered a check, or else that of whoever is selected, or else the foes. */
function whoseMorale(table: Table): Side {
  const fight = activeFight(table.state);
  const [selected] = actorsById(table, selectedIds(table));
  return (fight && sidesDueMorale(fight)[0]) ?? (selected ? sideOf(selected) : 'foes');
}

/** What a GM may call for at any moment, in one press. Morale that is due has its own line. */
export function QuickRolls({ isMoraleDue }: { isMoraleDue: boolean }): ReactElement {
  const give = useOrder();
  const [roll, setRoll] = useState<number | null>(null);
  const spend = (isDone: boolean): void => setRoll((typed) => (isDone ? null : typed));

  function forTargets(type: 'combat.pass' | 'combat.save'): void {
    void give((table) => {
      // While an attack is aimed the selection is its target, who is not the one giving it up.
      const aimerId = type === 'combat.pass' ? focus.get().aim?.actorId : undefined;
      const actorIds = aimerId ? [aimerId] : targetIdsOf(table);
      if (type === 'combat.pass') clearSelection();
      return actorIds.length > 0 ? { type, actorIds } : null;
    });
  }
  const pass = (): void => forTargets('combat.pass');
  const save = (): void => forTargets('combat.save');
  const morale = (): void =>
    void give((table) => ({ type: 'combat.morale', side: whoseMorale(table), roll })).then(spend);
  const reaction = (): void => void give(() => ({ type: 'combat.reaction', roll })).then(spend);
  useHotkeys({ z: pass, V: save, M: morale, R: reaction });

  return (
    <div role="group" aria-label="Quick rolls" className="flex flex-wrap items-center gap-1.5">
      <Button
        hotkey="z"
        title="Whoever is selected, or up, is done for the round without striking"
        onClick={pass}
        {...KEEPS_FOCUS}
      >
        Done
      </Button>
      <Button hotkey="V" title="For whoever is selected, or up" onClick={save} {...KEEPS_FOCUS}>
        Save
      </Button>
      {!isMoraleDue && (
        <>
          <NumberInput
            data-passes-hotkeys
            aria-label="Real 2d6, for morale or a reaction"
            title="Real 2d6, for morale or a reaction. Enter checks morale. A blank is rolled for you"
            placeholder="2d6"
            className="ml-auto w-14 py-0.5!"
            value={roll}
            onChange={setRoll}
            onKeyDown={({ key }) => key === 'Enter' && roll !== null && morale()}
          />
          <Button
            hotkey="M"
            title="For the foes. Select a hireling to check the hirelings’"
            onClick={morale}
            {...KEEPS_FOCUS}
          >
            Morale
          </Button>
        </>
      )}
      <Button
        hotkey="R"
        className={isMoraleDue ? 'ml-auto' : undefined}
        onClick={reaction}
        {...KEEPS_FOCUS}
      >
        Reaction
      </Button>
    </div>
  );
}
