'use client';

import clsx from 'clsx';
import { useState, type FormEvent, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Dialog } from '@/components/ui/dialog';
import { Field, Input } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend } from '@/lib/client/use-table';
import type { ChangesByHand } from '@/lib/engine/actor/set-by-hand';
import type { Actor } from '@/lib/engine/actors';
import { whoOf } from '@/lib/engine/words';
import { useAcScale, type AcScale } from './use-ac-scale';
import { targetIdsOf, useTargets, type ActorDialogProps } from './targets';
import { numberProblem, typedNumber } from '@/components/ui/typed-number';

interface Setting {
  key: keyof ChangesByHand;
  label: string;
  /** Undefined where it does not apply. */
  read: (actor: Actor) => string | number | null | undefined;
}

function ofCreature(
  { combatant }: Actor,
  key: 'name' | 'alias' | 'maxHp',
): string | number | undefined {
  return combatant?.kind === 'creature' ? combatant[key] : undefined;
}

function numbersOn(scale: AcScale): Setting[] {
  return [
    { key: 'hp', label: 'HP', read: ({ vitals }) => vitals.hp },
    { key: 'maxHp', label: 'Maximum HP', read: (actor) => ofCreature(actor, 'maxHp') },
    { key: 'tempHp', label: 'Temporary HP', read: ({ vitals }) => vitals.tempHp },
    {
      key: 'ac',
      label: `${scale.label}, this fight`,
      read: ({ combatant, ac }) => (combatant ? scale.convert(ac) : undefined),
    },
    { key: 'initiative', label: 'Initiative', read: ({ combatant }) => combatant?.initiative },
  ];
}

const NAMES: Setting[] = [
  { key: 'name', label: 'Name', read: (actor) => ofCreature(actor, 'name') },
  { key: 'alias', label: 'Name that players see', read: (actor) => ofCreature(actor, 'alias') },
];

export function SetByHandDialog({
  targetIds,
  onClose,
  opensOn = 'hp',
}: ActorDialogProps & { opensOn?: Setting['key'] }): ReactElement {
  const send = useSend();
  const targets = useTargets(targetIds);
  const scale = useAcScale();
  const { takesTurnsBySide } = usePanels().ways;
  const { hasTempHp } = useCampaign().rules;
  const settings = numbersOn(scale)
    .filter(({ key }) => key !== 'initiative' || !takesTurnsBySide)
    .filter(({ key }) => key !== 'tempHp' || hasTempHp);
  const [typed, setTyped] = useState<Partial<Record<Setting['key'], string>>>({});
  const [problem, setProblem] = useState<string | null>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const fault = numberProblem(settings.map(({ key, label }) => [label, typed[key] ?? '']));
    if (fault) return setProblem(fault);
    const numbers = settings.map(({ key }) => {
      const number = typedNumber(typed[key] ?? '') ?? undefined;
      return [key, key === 'ac' && number !== undefined ? scale.convert(number) : number];
    });
    const changes = { ...Object.fromEntries(numbers), name: typed.name, alias: typed.alias };
    const result = await send(
      (now) => ({ type: 'actor.set', targetIds: targetIdsOf(now, targetIds), changes }),
      { quiet: true },
    );
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  function field({ key, label, read }: Setting): ReactElement | null {
    const values = new Set(targets.map(read));
    if (values.has(undefined)) return null;
    const [shared] = values.size === 1 ? values : [];
    return (
      <Field key={key} label={label}>
        <Input
          autoFocus={key === opensOn}
          value={typed[key] ?? String(shared ?? '')}
          placeholder={values.size > 1 ? 'Various' : undefined}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTyped({ ...typed, [key]: event.target.value })}
        />
      </Field>
    );
  }

  return (
    <Dialog
      title={`Set by hand: ${whoOf(targets)}`}
      description="No rule applies to these numbers, and the log says that you set them."
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid gap-3">
        <div className={clsx('grid gap-3', takesTurnsBySide ? 'grid-cols-2' : 'grid-cols-3')}>
          {settings.map(field)}
        </div>
        <div className="grid grid-cols-2 gap-3 empty:hidden">{NAMES.map(field)}</div>
        <SubmitRow problem={problem}>Set</SubmitRow>
      </form>
    </Dialog>
  );
}
