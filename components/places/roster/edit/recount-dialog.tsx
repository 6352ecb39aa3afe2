'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { NumberInput } from '@/components/ui/number-input';
import { SubmitRow } from '@/components/ui/submit-row';
import type { Resident } from '@/lib/places/roster';
import { useCreatureList } from '@/lib/client/use-library';
import { pluralOf } from '@/lib/engine/plurals';
import { MAX_COMBATANTS } from '@/lib/prep/roster-count';
import { useSiteSend } from '../use-site-send';

interface RecountDialogProps {
  resident: Resident;
  onClose(): void;
}

function isHeadCount(left: number | null): left is number {
  return left !== null && left >= 0 && left <= MAX_COMBATANTS;
}

export function RecountDialog({ resident, onClose }: RecountDialogProps): ReactElement {
  const { group, members } = resident;
  const send = useSiteSend();
  const creatures = useCreatureList()?.creatures;
  const [typed, setTyped] = useState<ReadonlyMap<string, number | null>>(new Map());
  const [problem, setProblem] = useState<string | null>(null);

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const recounts = members.flatMap(({ line, left: before }) => {
      const left = typed.get(line.id);
      return left === undefined || left === before ? [] : { lineId: line.id, left };
    });
    if (!recounts.every(({ left }) => isHeadCount(left))) {
      return setProblem(`The number left is a whole number from 0 to ${MAX_COMBATANTS}.`);
    }
    for (const { lineId, left } of recounts) {
      const result = await send({
        type: 'group.strength',
        groupId: group.id,
        lineId,
        left: left ?? 0,
      });
      if (!result.ok) return;
    }
    onClose();
  }

  return (
    <Dialog
      title={`Recount ${group.name}`}
      description="For a loss outside any fight, or for fresh recruits. A fight counts its own."
      width="narrow"
      onClose={onClose}
    >
      <form onSubmit={submit} className="grid gap-2">
        {members.map(({ line, size, left }) => {
          const kind = creatures?.find(({ id }) => id === line.creatureId)?.name ?? 'Creature';
          return (
            <label key={line.id} className="flex items-center gap-2">
              <b className="grow truncate">{pluralOf(line.name || kind)} left</b>
              <NumberInput
                value={typed.has(line.id) ? (typed.get(line.id) ?? null) : left}
                onChange={(value) => setTyped(new Map(typed).set(line.id, value))}
                className="w-16"
              />
              <span className="text-soft min-w-12 tabular-nums">of {size ?? line.count}</span>
            </label>
          );
        })}
        <SubmitRow problem={problem}>Recount</SubmitRow>
      </form>
    </Dialog>
  );
}
