import { SquareDashed, Trash2 } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Input, Select } from '@/components/ui/field';
import { usePanZoom } from '@/components/ui/pan-zoom/pan-zoom';
import { usePrepActions } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { Room, RoomLook } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { Bar } from './bar';
import { useMapEdits } from './use-map-edits';

const LOOKS: Record<RoomLook, string> = {
  plain: 'Plain',
  pillars: 'Pillars',
  water: 'Water',
  rubble: 'Rubble',
  cave: 'Cave',
};

interface WordProps extends ComponentProps<'input'> {
  text: string;
  onSave(text: string): boolean;
}

/** Saved by Enter or by leaving it, so that the next drag on the map keeps it too. */
function Word({ text, onSave, ...rest }: WordProps): ReactElement {
  const { rig } = usePanZoom();

  function save(input: HTMLInputElement): void {
    const typed = input.value.trim();
    if (typed === '' || typed === text || !onSave(typed)) input.value = text;
  }

  function onKeyDown({
    key,
    nativeEvent,
    currentTarget: input,
  }: KeyboardEvent<HTMLInputElement>): void {
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') input.value = text;
    if (key === 'Escape' || key === 'Enter') rig.focus();
  }

  return (
    <Input
      defaultValue={text}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => save(target)}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}

interface RoomBarProps {
  room: Room;
  /** It has just been drawn, and wants a name. */
  isNew: boolean;
  isOnGrid: boolean;
  onNamed(): void;
}

export function RoomBar({ room, isNew, isOnGrid, onNamed }: RoomBarProps): ReactElement {
  const { site, level } = useDesk();
  const { edit } = usePrepActions();
  const { takeOffMap, deleteRoom } = useMapEdits();
  const sections = site.sections.filter(({ levelId }) => levelId === level.id);

  function change(verb: string, fields: Partial<Room>): boolean {
    return edit(`${verb} room ${room.key}`, [changed(room, fields)]);
  }

  return (
    <Bar aria-label="Selected room" onBlur={onNamed}>
      <span className="text-amber min-w-6 pl-1 text-center font-semibold">{room.key}</span>
      <Word
        key={room.name}
        aria-label="Room name"
        autoFocus={isNew}
        maxLength={200}
        text={room.name}
        onSave={(name) => change('naming', { name })}
        className="w-48"
      />
      {isOnGrid && (
        <Select
          aria-label="Look"
          title="How it is drawn, for the players too"
          value={room.look}
          onChange={({ target }) => change('the look of', { look: target.value as RoomLook })}
        >
          {Object.entries(LOOKS).map(([look, name]) => (
            <option key={look} value={look}>
              {name}
            </option>
          ))}
        </Select>
      )}
      {sections.length > 1 && (
        <Select
          aria-label="Section"
          title="Its section"
          value={room.sectionId}
          onChange={({ target }) => change('the section of', { sectionId: target.value })}
          className="max-w-36 truncate"
        >
          {sections.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      )}
      <IconButton
        icon={SquareDashed}
        label="Take it off the map, and keep its entry"
        onClick={() => takeOffMap(room)}
      />
      <IconButton icon={Trash2} label="Delete the room" onClick={() => deleteRoom(room)} />
    </Bar>
  );
}
