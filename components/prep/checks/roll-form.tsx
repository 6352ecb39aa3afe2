'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { DialogButtons } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { usePrepActions } from '@/lib/client/prep';
import { useSend, useTable } from '@/lib/client/use-table';
import { actorsIn, heroActor, isOut, type Actor, type Table } from '@/lib/engine/actors';
import type { GameEvent } from '@/lib/engine/events';
import { NO_CIRCUMSTANCES } from '@/lib/engine/night/run-check-modifiers';
import { OWN_SAVE } from '@/lib/engine/own-save';
import { whoIsHere } from '@/lib/engine/state/party';
import { activeFight } from '@/lib/engine/state/table-state';
import { dcRollOf } from '@/lib/prep/check-chain';
import type { Check } from '@/lib/prep/records/check';
import { NumberInput } from '@/components/ui/number-input';
import { costsOf, gainsOf, rollName, stakesOf, stepsOf, type Step } from './check-words';
import { CircumstanceFields } from './circumstance-fields';
import { RollerRows, type Totals } from './roller-rows';

interface RollFormProps {
  check: Check;
  step: Step;
  /** Those who must make this roll, because they failed the one before. */
  only?: string[];
  onRolled(events: GameEvent[]): void;
  onClose(): void;
}

function whoCouldRoll(table: Table): Actor[] {
  const fight = activeFight(table.state);
  const creatures = fight ? actorsIn(table, fight).filter((one) => !one.hero && !isOut(one)) : [];
  return [...whoIsHere(table.state.party).map((hero) => heroActor(table, hero)), ...creatures];
}

export function RollForm({ check, step, only, onRolled, onClose }: RollFormProps): ReactElement {
  const table = useTable();
  const send = useSend();
  const { whenSaved } = usePrepActions();
  // Nobody is ticked at first: one typed total must not roll, and harm, the rest of the party.
  const [totals, setTotals] = useState<Totals>(() => new Map(only?.map((id) => [id, null])));
  const [damage, setDamage] = useState<number | null>(null);
  const [circumstances, setCircumstances] = useState(NO_CIRCUMSTANCES);
  const [problem, setProblem] = useState('');
  const [isSending, setSending] = useState(false);

  const actors = whoCouldRoll(table);
  const listed = actors.filter(({ id, hero }) => (only ? only.includes(id) : hero));
  const folded = only ? [] : actors.filter(({ hero }) => !hero);
  const rollers = actors
    .filter(({ id }) => totals.has(id))
    .map(({ id }) => ({ id, total: totals.get(id) ?? null }));
  const isAllTyped = rollers.length > 0 && rollers.every(({ total }) => total !== null);
  const dealsDamage = costsOf(check).damage !== '' && step === stepsOf(check).at(-1);
  const gains = step === stepsOf(check)[0] && gainsOf(check);
  const dcRoll = dcRollOf(check, step);
  const rows = { totals, check, isFace: !dcRoll, lacksBonus, onChange: setTotals };

  function lacksBonus({ hero }: Actor): boolean {
    if (!hero || !dcRoll || dcRoll.using === OWN_SAVE) return false;
    const kind = step === 'save' ? 'save' : 'attempt';
    return table.rules.checkBonusOf?.(hero.sheet, dcRoll.using, kind) === undefined;
  }

  function tickEveryone(): void {
    setTotals(new Map([...listed.map(({ id }) => [id, null] as const), ...totals]));
  }

  async function roll(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    if (rollers.length === 0) return setProblem('Tick who rolls, or type their total.');
    if ([damage, ...totals.values()].some(Number.isNaN)) return setProblem('Type whole numbers.');
    setSending(true);
    // The server reads the check from the prep, which may have been edited a moment ago.
    await whenSaved();
    const result = await send(
      {
        type: 'check.run',
        checkId: check.id,
        step,
        rollers,
        damage: damage ?? undefined,
        circumstances,
      },
      { quiet: true },
    );
    setSending(false);
    if (result.ok) onRolled(result.entry.events);
    else setProblem(result.reason);
  }

  return (
    <form noValidate onSubmit={roll} aria-label={rollName(check, step)}>
      <p className="text-soft mb-2 wrap-anywhere">
        <b className="text-ink">{rollName(check, step)}.</b> {gains && `On a success: ${gains}. `}
        {stakesOf(check, step)}
      </p>
      {listed.length === 0 && (
        <p className="py-2">No hero is present. Add some on the Party page.</p>
      )}
      <RollerRows actors={listed} takesFocus {...rows} />
      {folded.length > 0 && (
        <details className="border-t">
          <summary className="text-soft py-2">Creatures in the fight ({folded.length})</summary>
          <RollerRows actors={folded} {...rows} />
        </details>
      )}
      {dealsDamage && (
        <label className="text-soft flex items-center justify-between gap-2 border-t py-1">
          Damage, if you rolled it yourself
          <NumberInput
            placeholder="app rolls"
            value={damage}
            onChange={setDamage}
            className="w-24"
          />
        </label>
      )}
      {dcRoll && (
        <CircumstanceFields
          check={check}
          step={step}
          circumstances={circumstances}
          onChange={(change) => setCircumstances({ ...circumstances, ...change })}
        />
      )}
      <p className="text-faint my-2 text-xs">
        Type the {dcRoll ? 'total' : 'face of the d6'} that a player calls out. The app rolls for
        anyone ticked (Space) and left blank
        {listed.some(lacksBonus) ? ', at +0 where their sheet holds no bonus for it.' : '.'}
      </p>
      <Problem>{problem}</Problem>
      <DialogButtons>
        {!only && listed.length > 1 && (
          <Button className="mr-auto" onClick={tickEveryone}>
            Everyone
          </Button>
        )}
        <Button tone="quiet" onClick={onClose}>
          {only ? `Skip the ${step === 'save' ? 'save' : 'roll'}` : 'Cancel'}
        </Button>
        <Button tone="go" type="submit" hotkey="Enter">
          {isAllTyped ? 'Apply' : 'Roll'}
        </Button>
      </DialogButtons>
    </form>
  );
}
