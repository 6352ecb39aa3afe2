'use client';

import clsx from 'clsx';
import { Check } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import type { Reading } from '@/components/ledger/prize-draft';
import type { FoldDraft } from '@/components/rulesets/tracker-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Checkbox, Field, Input, Problem } from '@/components/ui/field';
import { useLateCode } from '@/lib/client/late-code';
import { useSend, useTable } from '@/lib/client/use-table';
import { actorsIn, hasCondition, type Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import { activeFight } from '@/lib/engine/state/table-state';
import { capitalised, whoOf } from '@/lib/engine/words';
import { conditionMeant } from './condition-match';
import { DurationField, durationOf, durationProblem, type DurationDraft } from './duration-field';
import { useFightView } from './fight-view';
import { targetIdsOf, useTargets, whoIsUp, type ActorDialogProps } from './targets';

export function ConditionDialog({ targetIds, onClose }: ActorDialogProps): ReactElement {
  const table = useTable();
  const send = useSend();
  const view = useFightView();
  const { words, usualCondition, fightPanels } = usePanels();
  const { conditionFold: fold, presets = [], isImmune } = useLateCode(fightPanels) ?? {};
  const fight = activeFight(table.state);
  const combatants = fight && fight.round > 0 ? actorsIn(table, fight) : [];
  const targets = useTargets(targetIds);
  const [typed, setTyped] = useState('');
  const [note, setNote] = useState('');
  const [secret, setSecret] = useState(false);
  const [overrule, setOverrule] = useState(false);
  const [draft, setDraft] = useState<FoldDraft>({});
  const [problem, setProblem] = useState<string | null>(null);
  const [lasts, setLasts] = useState<DurationDraft>({
    choice: 'untilRemoved',
    count: '1',
    whoseId: (whoIsUp(table) ?? combatants[0])?.id ?? '',
  });

  const held = targets.flatMap(({ vitals }) => vitals.conditions);
  const names = [...new Set([...table.rules.conditions, ...held].map(({ name }) => name))];
  const start = typed.trim().toLowerCase();
  const spells = presets.map(({ name }) => name);
  const chosen = conditionMeant(typed, names, spells) ?? capitalised(typed.trim());
  const preset = presets.find(({ name }) => name === chosen);
  const immune = targets.filter((actor) => isImmune?.(actor, chosen));
  const hasEffect = Object.values(draft).some(Boolean);
  const usual = usualCondition?.(view, chosen);
  const allHave = (name: string): boolean => targets.every((actor) => hasCondition(actor, name));
  const hasDetails = lasts.choice !== 'untilRemoved' || note !== '' || secret || hasEffect;
  const hasLevels = (name: string): boolean =>
    table.rules.conditions.some((known) => known.name === name && known.hasLevels);
  const wouldEnd = (name: string): boolean => allHave(name) && !hasDetails && !hasLevels(name);

  function whatItDoes(): string {
    if (usual?.effect) return `${chosen}: ${usual.effect}.`;
    if (wouldEnd(chosen)) return '';
    if (preset) return `${chosen} takes effect as the spell does, with no save and no slot.`;
    const isKnown =
      usual || hasEffect || table.rules.conditions.some(({ name }) => name === chosen);
    return isKnown ? '' : 'The rules do not know this one, so it is only a reminder.';
  }

  function apply(name: string): void {
    const fault = name === '' ? 'Type or pick a condition.' : durationProblem(lasts);
    if (fault) return setProblem(fault);
    const ends = wouldEnd(name);
    const details = { name, note, secret, duration: durationOf(lasts), overrule };
    const readFold = (now: Table): Reading<Command> | null | undefined =>
      fold?.read(now, draft, { ...details, targetIds: targetIdsOf(now, targetIds) });
    const foldFault = readFold(table)?.problem;
    if (foldFault) return setProblem(foldFault);
    void send((now) => {
      const common = { targetIds: targetIdsOf(now, targetIds), name };
      if (ends) return { type: 'condition.remove', ...common };
      return readFold(now)?.value ?? { type: 'condition.add', ...common, ...details };
    });
    onClose();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    apply(chosen);
  }

  return (
    <Dialog title={`Condition for ${whoOf(targets)}`} onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <Field label="Condition">
          <Input
            autoFocus
            value={typed}
            maxLength={60}
            placeholder={`${words.condition}, or any name of your own`}
            onChange={(event) => setTyped(event.target.value)}
          />
        </Field>
        <div className="flex flex-wrap gap-1.5">
          {names.map((name) => (
            <button
              key={name}
              type="button"
              // The field above reaches each of these, so Tab goes straight on to the duration.
              tabIndex={-1}
              aria-pressed={name === chosen}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => (name === chosen ? apply(name) : setTyped(name))}
              className={clsx(
                'inline-flex min-h-6 items-center gap-1 rounded-full border px-2.5 text-[13px]',
                name === chosen ? 'border-amber text-amber' : 'text-soft hover:text-ink',
              )}
            >
              {allHave(name) && <Check role="img" aria-label="Has it" size={12} />}
              {name}
            </button>
          ))}
        </div>
        <p className="text-soft min-h-5 text-[13px]">{chosen && whatItDoes()}</p>
        {immune.length > 0 && (
          <Checkbox checked={overrule} onChange={(event) => setOverrule(event.target.checked)}>
            Overrule the immunity of {whoOf(immune)}
          </Checkbox>
        )}
        <DurationField
          draft={lasts}
          combatants={combatants}
          usualSpan={(usual ?? preset)?.span}
          onChange={setLasts}
        />
        <Field label="Note, for you alone">
          <Input
            value={note}
            maxLength={200}
            placeholder={words.conditionNote}
            onChange={(event) => setNote(event.target.value)}
          />
        </Field>
        <Checkbox checked={secret} onChange={(event) => setSecret(event.target.checked)}>
          Keep it off the players’ screen
        </Checkbox>
        {fold && <fold.Fields draft={draft} onChange={setDraft} />}
        <div className="bg-panel sticky -bottom-5 -mx-5 -mb-5 grid gap-2 px-5 pt-2 pb-5 *:mt-0">
          <Problem>{problem}</Problem>
          <DialogButtons>
            {start !== '' && chosen.toLowerCase() !== start && (
              <Button onClick={() => apply(typed.trim())}>Add “{typed.trim()}” as typed</Button>
            )}
            <Button type="submit" tone="go" hotkey="Enter">
              {chosen && wouldEnd(chosen) ? 'End' : 'Add'} {chosen || 'condition'}
            </Button>
          </DialogButtons>
        </div>
      </form>
    </Dialog>
  );
}
