'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import type { Hands } from '@/components/rulesets/tracker-panels';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, Select } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { SubmitRow } from '@/components/ui/submit-row';
import { useTable } from '@/lib/client/use-table';
import type { Actor } from '@/lib/engine/actors';
import { whoOf } from '@/lib/engine/words';
import { spellsOf } from '@/lib/rulesets/fifth/spells/casting';
import { SpellPicker } from '../spell-picker';
import { useFifthSend } from '../use-fifth';
import { CreatureField, type ChosenCreature } from './creature-field';
import { aimOf, spellEntry } from './entries';

interface DialogProps {
  actor: Actor;
  onClose: () => void;
}

export function CastDialog({
  actor,
  hands,
  onClose,
}: DialogProps & { hands: Hands }): ReactElement {
  const table = useTable();
  return (
    <Dialog title={`${actor.name} casts`} onClose={onClose}>
      <SpellPicker
        autoFocus
        own={spellsOf(actor)}
        onPick={(rule) => {
          onClose();
          hands.aim(aimOf(table, actor, spellEntry(rule)));
        }}
      />
    </Dialog>
  );
}

export function TransformDialog({
  targets,
  onClose,
}: {
  targets: Actor[];
  onClose: () => void;
}): ReactElement {
  const send = useFifthSend();
  function become(creatureId: string | null): void {
    send({ type: 'transform', targetIds: targets.map(({ id }) => id), creatureId });
    onClose();
  }
  return (
    <Dialog
      title={`Transform ${whoOf(targets)}`}
      description="They take its stat block and HP. At 0 HP they change back, and the rest of the damage carries over."
      onClose={onClose}
    >
      <CreatureField isCounted={false} onChoose={(chosen) => chosen && become(chosen.creatureId)} />
      {targets.some(({ shape }) => shape) && (
        <DialogButtons>
          <Button onClick={() => become(null)}>Back to their own shape</Button>
        </DialogButtons>
      )}
    </Dialog>
  );
}

const AFTERWARDS = [
  ['vanish', 'Needed, or they vanish'],
  ['turnHostile', 'Needed, or they turn hostile'],
  ['stay', 'Not needed'],
] as const;

export function SummonDialog({ actor, onClose }: DialogProps): ReactElement {
  const send = useFifthSend();
  const [chosen, setChosen] = useState<ChosenCreature>();
  const [initiative, setInitiative] = useState<number | null>(null);
  const [place, setPlace] = useState(actor.hero ? 0 : AFTERWARDS.length - 1);
  const [problem, setProblem] = useState<string | null>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!chosen) return setProblem('Type a creature, and pick it from the list.');
    const afterwards = AFTERWARDS[place]?.[0] ?? 'stay';
    send({ type: 'summon', actorId: actor.id, ...chosen, initiative, afterwards });
    onClose();
  }

  return (
    <Dialog
      title={`${actor.name} summons`}
      description="They share one initiative, and give no XP."
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid grid-cols-1 gap-3">
        <CreatureField isCounted onChoose={setChosen} />
        <div className="grid grid-cols-[1fr_7rem] gap-3">
          <Field label="Concentration">
            <Select value={place} onChange={({ target }) => setPlace(target.selectedIndex)}>
              {AFTERWARDS.map(([key, words], value) => (
                <option key={key} value={value}>
                  {words}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="Initiative">
            <NumberInput placeholder="rolled" value={initiative} onChange={setInitiative} />
          </Field>
        </div>
        <SubmitRow problem={problem}>Summon</SubmitRow>
      </form>
    </Dialog>
  );
}
