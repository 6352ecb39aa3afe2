'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import type { Reading } from '@/components/ledger/prize-draft';
import type { FoldDraft } from '@/components/rulesets/tracker-panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { useLateCode } from '@/lib/client/late-code';
import { useSend, useTable } from '@/lib/client/use-table';
import { amountProblem } from '@/lib/engine/actor/amounts';
import type { Table } from '@/lib/engine/actors';
import type { Command } from '@/lib/engine/commands';
import { capitalised, whoOf } from '@/lib/engine/words';
import { targetIdsOf, useTargets, type ActorDialogProps } from './targets';

/** Damage with a minus before it heals, as it does in other trackers. */
const AS_HEALING = /^\s*[-−–](.*)$/;

export function DamageDialog({ targetIds, onClose }: ActorDialogProps): ReactElement {
  const table = useTable();
  const send = useSend();
  const targets = useTargets(targetIds);
  const { defencesOf, ways, fightPanels } = usePanels();
  const fold = useLateCode(fightPanels)?.damageFold;
  const [draft, setDraft] = useState<FoldDraft>({});
  const defences = [...new Set(targets.flatMap(defencesOf))];
  const canSave = table.rules.saves.length > 0;
  const [typed, setTyped] = useState('');
  const [type, setType] = useState('');
  const [magical, setMagical] = useState(false);
  const [critical, setCritical] = useState(false);
  const isAnyoneDown = targets.some((target) => table.rules.deathSavesOf?.(target));
  const [halvedIds, setHalvedIds] = useState<string[]>([]);
  const [problem, setProblem] = useState<string | null>(null);

  const healing = AS_HEALING.exec(typed)?.[1];
  const namesItsType = /[a-z]{4}/i.test(typed);
  const amount = type && !namesItsType && typed.trim() ? `${typed} ${type}` : typed;
  const rollsSaves = Boolean(fold?.read(table, draft, { targetIds: [], amount, magical }));
  const verb = rollsSaves ? 'Call for saves' : 'Deal damage';

  function read(now: Table): Reading<Command> {
    const given = { targetIds: targetIdsOf(now, targetIds), amount, magical };
    if (healing !== undefined) {
      const fault = amountProblem(now.rules, healing, 'healing');
      if (fault) return { problem: fault };
      return { value: { type: 'actor.heal', targetIds: given.targetIds, amount: healing } };
    }
    const withSave = fold?.read(now, draft, given);
    if (withSave) return withSave;
    const fault = amountProblem(now.rules, amount, 'damage');
    if (fault) return { problem: fault };
    return { value: { type: 'actor.damage', ...given, halvedIds, critical } };
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    const fault = read(table).problem;
    if (fault) return setProblem(fault);
    void send((now) => read(now).value ?? null);
    onClose();
  }

  function setHalved(id: string, isHalved: boolean): void {
    setHalvedIds([...halvedIds.filter((other) => other !== id), ...(isHalved ? [id] : [])]);
  }

  return (
    <Dialog title={`Damage ${whoOf(targets)}`} width="narrow" onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <div className="grid grid-cols-[1fr_8.5rem] gap-3">
          <Field label="Damage" hint="A minus heals: -5">
            <Input
              autoFocus
              value={typed}
              placeholder="12, 12 fire or 2d6+3"
              onChange={(event) => setTyped(event.target.value)}
            />
          </Field>
          <Field label="Type">
            <Select value={type} onChange={(event) => setType(event.target.value)}>
              <option value="">None</option>
              {table.rules.damageTypes.map((name) => (
                <option key={name} value={name}>
                  {capitalised(name)}
                </option>
              ))}
            </Select>
          </Field>
        </div>
        {defences.length > 0 && (
          <p className="bg-amber/10 rounded-lg px-3 py-2 text-[13px]">
            {defences.join(' ')}{' '}
            <span className="text-soft">Give the type, and it is applied.</span>
          </p>
        )}
        <div className="grid max-h-56 overflow-y-auto empty:hidden">
          {ways.magicMatters && (
            <Checkbox checked={magical} onChange={(event) => setMagical(event.target.checked)}>
              From a spell or a magic weapon
            </Checkbox>
          )}
          {isAnyoneDown && !rollsSaves && (
            <Checkbox checked={critical} onChange={(event) => setCritical(event.target.checked)}>
              A critical hit, which fails two death saves
            </Checkbox>
          )}
          {canSave &&
            !rollsSaves &&
            targets.map(({ id, name }) => (
              <Checkbox
                key={id}
                checked={halvedIds.includes(id)}
                onChange={(event) => setHalved(id, event.target.checked)}
              >
                {targets.length > 1 ? `${name} saved` : 'Saved'}, for half
              </Checkbox>
            ))}
        </div>
        {fold && <fold.Fields draft={draft} onChange={setDraft} />}
        <SubmitRow problem={problem}>{healing === undefined ? verb : 'Heal'}</SubmitRow>
      </form>
    </Dialog>
  );
}

export function HealDialog({ targetIds, onClose }: ActorDialogProps): ReactElement {
  const { rules } = useTable();
  const send = useSend();
  const targets = useTargets(targetIds);
  const [amount, setAmount] = useState('');
  const [temporary, setTemporary] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const fault = amountProblem(rules, amount, 'healing');
    if (fault) return setProblem(fault);
    void send((now) => ({
      type: 'actor.heal',
      targetIds: targetIdsOf(now, targetIds),
      amount,
      temporary,
    }));
    onClose();
  }

  return (
    <Dialog title={`Heal ${whoOf(targets)}`} width="narrow" onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <Field label="Hit points">
          <Input
            autoFocus
            value={amount}
            placeholder="7 or 2d4+2"
            onChange={(event) => setAmount(event.target.value)}
          />
        </Field>
        {rules.hasTempHp && (
          <Checkbox checked={temporary} onChange={(event) => setTemporary(event.target.checked)}>
            As temporary HP
          </Checkbox>
        )}
        <SubmitRow problem={problem}>Heal</SubmitRow>
      </form>
    </Dialog>
  );
}
