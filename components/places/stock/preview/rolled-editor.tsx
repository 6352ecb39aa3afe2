import { Pencil, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { TextToEdit } from '@/components/prep/editing/editable';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { useEditing } from '@/components/prep/editing/use-editing';
import { IconButton } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { roomTitle } from '@/lib/places/site';
import { editing } from '@/lib/places/stocking/preview/preview';
import type { Room } from '@/lib/prep/records/room';
import type { Previewed } from '@/lib/prep/records/stocking';
import { HoardText } from '../../hoards/hoard-text';
import { TrapText } from '../../traps/trap-text';
import { useStocking } from '../use-stocking';
import { Line, Monsters, Shortfall } from './content-lines';
import { PartDialog, type DialogPart } from './part-dialog';

const PARTS = {
  group: { noun: 'monsters', hotkey: 'E' },
  hoard: { noun: 'hoard', hotkey: 'H' },
  trap: { noun: 'trap', hotkey: 'T' },
  dressing: { noun: 'dressing', hotkey: 'D' },
};
type Part = keyof typeof PARTS;
const IN_ORDER: Part[] = ['group', 'hoard', 'trap', 'dressing'];

/** What was rolled for the selected room, in full. Any change locks the room. */
export function RolledEditor({ room, rolled }: { room: Room; rolled: Previewed }): ReactElement {
  const { group, hoard, trap, dressing } = rolled;
  const { stocking, save } = useStocking();
  const [dialog, setDialog] = useState<DialogPart>();
  const [{ control, open: openDressing }, opener] = useEditing();
  const open = (part: Part): void => (part === 'dressing' ? openDressing() : setDialog(part));
  useHotkeys(Object.fromEntries(IN_ORDER.map((part) => [PARTS[part].hotkey, () => open(part)])));

  function remove(part: Part): void {
    const label = `removing the ${PARTS[part].noun} from ${roomTitle(room)}`;
    save(label, editing(stocking, room.id, { [part]: part === 'dressing' ? '' : null }));
  }

  function buttonsFor(part: Part): ReactElement {
    const { noun, hotkey } = PARTS[part];
    return (
      <>
        {part !== 'dressing' && (
          <IconButton
            icon={Pencil}
            label={`Edit the ${noun}`}
            title={`Edit the ${noun} (${hotkey})`}
            onClick={() => open(part)}
          />
        )}
        <IconButton icon={X} label={`Remove the ${noun}`} onClick={() => remove(part)} />
      </>
    );
  }

  return (
    <div className="grid grid-cols-1 gap-2 pt-1">
      {group && (
        <Line kind="monster" after={buttonsFor('group')}>
          <Monsters group={group} />
          {group.note && <p className="text-soft">{group.note}</p>}
        </Line>
      )}
      {hoard && (
        <Line kind="hoard" after={buttonsFor('hoard')}>
          <HoardText hoard={hoard} />
        </Line>
      )}
      <Shortfall rolled={rolled} />
      {trap && (
        <Line kind="trap" after={buttonsFor('trap')}>
          <TrapText trap={trap} />
        </Line>
      )}
      {control && (
        <Line kind="dressing">
          <InPlaceEditor
            {...control}
            fields={[
              { key: 'dressing', label: 'Dressing', value: dressing, example: 'A cold hearth' },
            ]}
            onSave={(fields) =>
              save(`the dressing of ${roomTitle(room)}`, editing(stocking, room.id, fields))
            }
          />
        </Line>
      )}
      {dressing && !control && (
        <Line kind="dressing" after={buttonsFor('dressing')}>
          <TextToEdit keepsPlace label="Edit the dressing" opener={opener} open={openDressing}>
            <p>{dressing}</p>
          </TextToEdit>
        </Line>
      )}
      <div className="-my-1 -ml-1.5 flex flex-wrap empty:hidden">
        {IN_ORDER.filter((part) => !rolled[part]).map((part) => (
          <AddButton key={part} aria-label={`Add ${PARTS[part].noun}`} onClick={() => open(part)}>
            <span className="capitalize">{PARTS[part].noun}</span>
            <Kbd>{PARTS[part].hotkey}</Kbd>
          </AddButton>
        ))}
      </div>
      {dialog && (
        <PartDialog
          part={dialog}
          room={room}
          rolled={rolled}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
