'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Checkbox, Field, Problem } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useCreatureList } from '@/lib/client/use-library';
import { useSend } from '@/lib/client/use-table';
import { overrulingSchema } from '@/lib/engine/delve/encounter-commands';
import type { Encounter, Meeting } from '@/lib/engine/state/delve';
import { reactionOf } from '@/lib/places/delve/reaction';

interface EncounterDialogProps {
  encounter: Encounter;
  meeting: Meeting;
  onClose(): void;
}

/** Shows the dice behind an encounter, and takes the GM's own in their place. */
export function EncounterDialog(props: EncounterDialogProps): ReactElement {
  const { encounter, meeting, onClose } = props;
  const lines = encounter.drawn.creatures;
  const send = useSend();
  const creatures = useCreatureList()?.creatures;
  const [surprise, setSurprise] = useState(meeting);
  const [reaction, setReaction] = useState<number | null>(meeting.reaction);
  const [counts, setCounts] = useState<Record<string, number | null>>(() =>
    Object.fromEntries(lines.map(({ id, count }) => [id, Number(count)])),
  );
  const [problem, setProblem] = useState<string>();

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { data, error } = overrulingSchema.safeParse({ ...surprise, reaction, counts });
    if (!data) return setProblem(error.issues[0]?.message);
    const result = await send({ type: 'encounter.set', ...data }, { quiet: true });
    if (result.ok) onClose();
    else setProblem(result.reason);
  }

  return (
    <Dialog title="Change the encounter" width="narrow" onClose={onClose}>
      <form noValidate onSubmit={submit} className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-start gap-x-5 gap-y-2">
          {lines.map(({ id, name, creatureId }) => (
            <Field
              key={id}
              label={name || (creatures?.find((each) => each.id === creatureId)?.name ?? 'Number')}
            >
              <NumberInput
                value={counts[id] ?? null}
                onChange={(count) => setCounts({ ...counts, [id]: count })}
                className="w-20"
              />
            </Field>
          ))}
          <Field label="Reaction, on 2d6" hint={reaction ? reactionOf(reaction) : undefined}>
            <NumberInput value={reaction} onChange={setReaction} className="w-20" />
          </Field>
        </div>
        <div className="flex flex-wrap gap-x-5">
          <Checkbox
            checked={surprise.isPartySurprised}
            onChange={({ target }) =>
              setSurprise({ ...surprise, isPartySurprised: target.checked })
            }
          >
            The party is surprised
          </Checkbox>
          <Checkbox
            checked={surprise.areTheySurprised}
            onChange={({ target }) =>
              setSurprise({ ...surprise, areTheySurprised: target.checked })
            }
          >
            They are surprised
          </Checkbox>
        </div>
        <ol aria-label="Working" className="text-soft border-t pt-2 text-[13px] tabular-nums">
          {encounter.working.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ol>
        <Problem>{problem}</Problem>
        <DialogButtons>
          <Button type="submit" tone="go" hotkey="Enter">
            Change it
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
