'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { focus, selectedIds } from '@/components/table/focus';
import { actorsById } from '@/components/table/targets';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Checkbox, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import type { Actor, Table } from '@/lib/engine/actors';
import { listOf, whoOf } from '@/lib/engine/words';
import {
  attacksOf,
  isAlive,
  mobName,
  numbersOf,
  opponentsOf,
  sideOf,
} from '@/lib/rulesets/whitebox/combat/fighters';
import { specialsOf } from './specials';
import { clearSelection, KEEPS_FOCUS, useOrder } from './use-order';

/** What the GM has said of a mob, which holds from round to round. */
export interface MobWay {
  attack: number;
  reach: number | null;
}

export const USUAL_WAY: MobWay = { attack: 0, reach: null };

const NOTHING_TYPED: Record<'hits' | 'damage', number | null> = { hits: null, damage: null };
const SMALL_FIELD = 'w-12 py-0.5!';

function chosenTargets(table: Table, striker: Actor): Actor[] {
  return actorsById(table, selectedIds(table)).filter(
    (actor) => sideOf(actor) !== sideOf(striker) && isAlive(actor),
  );
}

/** "10+ on Brann and Ila, 13+ on Odo". */
function facesNeeded(striker: Actor, targets: Actor[]): string {
  const { bonus } = numbersOf(striker);
  return [...new Set(targets.map(({ ac }) => ac))]
    .map(
      (ac) =>
        `${ac - bonus}+ on ${whoOf(
          targets.filter((each) => each.ac === ac),
          'of them',
        )}`,
    )
    .join(', ');
}

interface MobAttackRowProps {
  /** Those of the mob who have yet to strike, with the first of them. */
  ready: Actor[];
  first: Actor;
  way: MobWay;
  hasKey: boolean;
  onChange: (way: MobWay) => void;
}

export function MobAttackRow(props: MobAttackRowProps): ReactElement {
  const { ready, first, way, hasKey, onChange } = props;
  const table = useTable();
  const give = useOrder();
  const [hasRealDice, setHasRealDice] = useState(useCampaign().settings.foeRolls === 'gm');
  const [typed, setTyped] = useState(NOTHING_TYPED);
  useStore(focus);
  const chosen = chosenTargets(table, first);
  const attacks = attacksOf(table, first);
  const strikers = way.reach !== null && way.reach > 0 ? ready.slice(0, way.reach) : ready;

  async function strike(event?: FormEvent): Promise<void> {
    event?.preventDefault();
    const isDone = await give((now) => {
      const targetIds = chosenTargets(now, first).map(({ id }) => id);
      const dice = hasRealDice ? typed : NOTHING_TYPED;
      clearSelection();
      return { type: 'combat.mobAttack', actorId: first.id, targetIds, ...way, ...dice };
    });
    if (isDone) setTyped(NOTHING_TYPED);
  }
  useHotkeys({ A: hasKey ? () => void strike() : undefined });

  return (
    <form
      aria-label={`Attack by ${mobName(ready)}`}
      onSubmit={strike}
      className="text-soft flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]"
    >
      <Button type="submit" tone="go" hotkey={hasKey ? 'A' : undefined} {...KEEPS_FOCUS}>
        {mobName(strikers)} {strikers.length === 1 ? 'attacks' : 'attack'}
      </Button>
      {specialsOf(first, 'attack').map(({ name, text }, place) => (
        <Chip key={place} tone="amber" title={text}>
          {name}
        </Chip>
      ))}
      <span
        className="w-0 min-w-24 grow truncate"
        title="Select rows of the other side to choose the targets"
      >
        {chosen.length > 0 ? `on ${listOf(chosen.map(({ name }) => name))}` : 'spread over all'}
      </span>
      {attacks.length > 1 && (
        <Select
          aria-label="With"
          className="w-auto! max-w-32 py-0.5!"
          value={way.attack}
          onChange={({ target }) => onChange({ ...way, attack: Number(target.value) })}
        >
          {attacks.map(({ name }, place) => (
            <option key={place} value={place}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <label className="flex items-center gap-1.5">
        Can reach
        <NumberInput
          data-passes-hotkeys
          placeholder="all"
          className={SMALL_FIELD}
          value={way.reach}
          onChange={(reach) => onChange({ ...way, reach })}
        />
      </label>
      <Checkbox checked={hasRealDice} onChange={() => setHasRealDice(!hasRealDice)}>
        Real dice
      </Checkbox>
      {hasRealDice && (
        <div className="flex basis-full items-center gap-x-3">
          <span className="grow">
            They need {facesNeeded(first, chosen.length > 0 ? chosen : opponentsOf(table, first))}
          </span>
          {(['hits', 'damage'] as const).map((key) => (
            <label key={key} className="flex shrink-0 items-center gap-1.5">
              {key === 'hits' ? 'Hits' : 'Damage in all'}
              <NumberInput
                data-passes-hotkeys
                placeholder="roll"
                className={SMALL_FIELD}
                value={typed[key]}
                onChange={(value) => setTyped({ ...typed, [key]: value })}
              />
            </label>
          ))}
        </div>
      )}
    </form>
  );
}
