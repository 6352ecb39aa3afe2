'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox, Field, Input, Select } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { capitalised } from '@/lib/engine/words';
import { draftOf, savingExit, type Direction, type ExitDraft } from '@/lib/places/key/exit-draft';
import { OUTSIDE } from '@/lib/places/key/exit-words';
import { roomTitle, type Way } from '@/lib/places/site';
import { recordProblem } from '@/lib/prep/record-problem';
import { EXIT_TYPES, type Exit, type Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { DestinationField } from './destination-field';

const MARKS = [
  ['isLocked', 'Locked'],
  ['isStuck', 'Stuck'],
  ['isSecret', 'Secret'],
] as const;

interface ExitDialogProps {
  room: Room;
  /** Undefined for a new exit. */
  way?: Way;
  onClose(): void;
}

export function ExitDialog({ room, way, onClose }: ExitDialogProps): ReactElement {
  const { site } = useDesk();
  const { edit } = usePrepActions();
  const [draft, setDraft] = useState(() => draftOf(way, room));
  const [isChoosing, setChoosing] = useState(!way);
  const [problem, setProblem] = useState<string | null>(null);
  const set = (fields: Partial<ExitDraft>): void => setDraft({ ...draft, ...fields });

  function choose(far: Room | null): void {
    // No room outside could hold an exit that only leads in.
    set({ far, direction: !far && draft.direction === 'in' ? 'both' : draft.direction });
    setChoosing(false);
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    const changes = savingExit(site, room, way, draft, newRecordId);
    const refusal = changes.map(({ after }) => after && recordProblem(after)).find(Boolean);
    setProblem(refusal ?? null);
    const label = `${way ? 'editing' : 'adding'} an exit of ${roomTitle(room)}`;
    if (!refusal && edit(label, changes)) onClose();
  }

  return (
    <Dialog title={`${way ? 'An' : 'A new'} exit from ${roomTitle(room)}`} onClose={onClose}>
      {isChoosing ? (
        <DestinationField room={room} onPick={choose} />
      ) : (
        <form onSubmit={save} className="grid grid-cols-2 gap-3">
          <div className="col-span-2 flex items-center gap-2">
            <span className="label">Leads to</span>
            <b className="min-w-0 grow wrap-anywhere">
              {draft.far ? roomTitle(draft.far) : OUTSIDE}
            </b>
            <Button onClick={() => setChoosing(true)}>Change</Button>
          </div>
          <Field label="Type">
            <Select
              value={draft.type}
              onChange={({ target }) => set({ type: target.value as Exit['type'] })}
            >
              {EXIT_TYPES.map((type) => (
                <option key={type} value={type}>
                  {capitalised(type)}
                </option>
              ))}
            </Select>
          </Field>
          <Field label="Direction">
            <Select
              value={draft.direction}
              onChange={({ target }) => set({ direction: target.value as Direction })}
            >
              <option value="both">Both ways</option>
              <option value="out">One-way, out of {room.key}</option>
              {draft.far && <option value="in">One-way, into {room.key}</option>}
            </Select>
          </Field>
          <div className="col-span-2 flex gap-5">
            {MARKS.map(([field, label]) => (
              <Checkbox
                key={field}
                checked={draft[field]}
                onChange={({ target }) => set({ [field]: target.checked })}
              >
                {label}
              </Checkbox>
            ))}
          </div>
          <Field label="Note" className="col-span-2">
            <Input
              autoFocus
              placeholder="North wall. The cook has the key."
              value={draft.note}
              onChange={({ target }) => set({ note: target.value })}
            />
          </Field>
          <div className="col-span-2 -mt-3">
            <SubmitRow problem={problem}>{way ? 'Save' : 'Add the exit'}</SubmitRow>
          </div>
        </form>
      )}
    </Dialog>
  );
}
