import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, Select } from '@/components/ui/field';
import { roomTitle } from '@/lib/places/site';
import { goldWords, type LevelBudget } from '@/lib/places/stocking/budget';
import { spareIn } from '@/lib/places/stocking/preview/standing';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import type { Room } from '@/lib/prep/records/room';

interface SurplusDialogProps {
  budget: LevelBudget;
  /** The previewed rooms whose sections have gold to spare. */
  rows: PreviewRow[];
  openId: string | undefined;
  onChoose(room: Room): void;
  onClose(): void;
}

export function SurplusDialog(props: SurplusDialogProps): ReactElement {
  const { budget, rows, openId, onChoose, onClose } = props;
  const [roomId, setRoomId] = useState(openId);
  const lair = rows.findLast(({ rolled }) => rolled?.group) ?? rows.at(-1);
  const room = (rows.find((row) => row.room.id === roomId) ?? lair)?.room;
  const hasSections = budget.sections.length > 1;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (room) onChoose(room);
    onClose();
  }

  const description = hasSections
    ? 'The room gets all that its section has left, and is locked.'
    : 'The room gets all that is left, and is locked.';
  return (
    <Dialog title="Put it in a hoard" description={description} onClose={onClose}>
      <form onSubmit={submit}>
        <Field label="Room">
          <Select value={room?.id} onChange={({ target }) => setRoomId(target.value)}>
            {budget.sections.map(({ section }) => {
              const here = rows.filter((row) => row.room.sectionId === section.id);
              if (here.length === 0) return null;
              const label = `${section.name}: ${goldWords(spareIn(budget, section.id))} left`;
              return (
                <optgroup key={section.id} label={label}>
                  {here.map(({ room, rolled }) => (
                    <option key={room.id} value={room.id}>
                      {roomTitle(room)}
                      {rolled?.group && ` (${rolled.group.name})`}
                    </option>
                  ))}
                </optgroup>
              );
            })}
          </Select>
        </Field>
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="go">
            Put {goldWords(spareIn(budget, room?.sectionId ?? ''))} there
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
