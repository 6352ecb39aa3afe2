'use client';

import { Coins, Dices, Gem, Heading, Swords, TriangleAlert } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { useCheckNoun } from '@/components/prep/checks/new-check';
import { AddButton, Invitation } from '@/components/prep/editing/add-button';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { NewRecord } from '@/components/prep/editor/open/new-record';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { capitalised, sameName } from '@/lib/engine/words';
import { addToPart } from '@/lib/places/key/entry-edits';
import { PARTS } from '@/lib/places/key/parts';
import { NOTE_MARK } from '@/lib/prep/markdown/slots';
import { placement } from '@/lib/prep/markdown';
import { changed } from '@/lib/prep/change';
import type { Room } from '@/lib/prep/records/room';
import { NewHoard } from '../hoards/new-hoard';
import { NewTrap } from '../traps/new-trap';

const ON_OFFER = [
  PARTS.traps,
  PARTS.creatures,
  PARTS.tactics,
  PARTS.development,
  PARTS.treasure,
  PARTS.play,
];

/** The part that each kind of new record goes under. */
const HOMES = {
  check: PARTS.checks,
  fight: PARTS.creatures,
  reward: PARTS.treasure,
  existing: PARTS.notes,
};

interface AddPartProps {
  room: Room;
  /** The parts that have something in them. */
  written: readonly string[];
  onAdd(name: string): void;
}

/** The ways to add to an entry. An empty one is led to its box and its first feature. */
export function AddPart({ room, written, onAdd }: AddPartProps): ReactElement {
  const checkNoun = useCheckNoun();
  const [making, make] = useState<keyof typeof HOMES | 'heading'>();
  const [placing, place] = useState<'hoard' | 'rolled trap' | 'blank trap'>();
  // A closing menu takes focus back, which would close an editor that its choice had opened.
  const chosen = useRef<() => void>(undefined);
  const lacks = (name: string): boolean => !written.some((other) => sameName(other, name));
  const isBare = written.every((name) => name === PARTS.box || name === PARTS.features);

  function runChosen(): void {
    if (chosen.current) queueMicrotask(chosen.current);
    chosen.current = undefined;
  }

  const button = (name: string, words = name): ReactElement => (
    <AddButton
      aria-label={`Add ${words}`}
      data-catches-focus={name === PARTS.features || undefined}
      onClick={() => onAdd(name)}
    >
      {words}
    </AddButton>
  );

  return (
    <div role="group" aria-label="Add to the entry" className="grid grid-cols-1 gap-2">
      {isBare && lacks(PARTS.box) && (
        <Invitation action="Write the read-aloud" onClick={() => onAdd(PARTS.box)}>
          What anyone sees from the door: “Cold ash, and a table laid for six.”
        </Invitation>
      )}
      {isBare && lacks(PARTS.features) && (
        <Invitation
          data-catches-focus
          action="Add the first feature"
          onClick={() => onAdd(PARTS.features)}
        >
          One notable thing, and what a closer look finds: “Hearth. A key in the ash.”
        </Invitation>
      )}
      <div className="-ml-1.5 flex flex-wrap">
        {lacks(PARTS.onEntry) && button(PARTS.onEntry)}
        {!isBare && lacks(PARTS.box) && button(PARTS.box, 'Read-aloud')}
        <AddButton aria-label={`Add a ${checkNoun}`} onClick={() => make('check')}>
          {capitalised(checkNoun)}
        </AddButton>
        {!(isBare && lacks(PARTS.features)) && button(PARTS.features, 'Feature')}
        {lacks(PARTS.notes) && button(PARTS.notes)}
        <Menu trigger={<AddButton aria-label="Add more">More</AddButton>} onClosed={runChosen}>
          <MenuItem icon={Swords} onSelect={() => (chosen.current = () => make('fight'))}>
            A fight
          </MenuItem>
          <MenuItem icon={Coins} onSelect={() => (chosen.current = () => make('reward'))}>
            A reward
          </MenuItem>
          <MenuItem icon={Gem} onSelect={() => (chosen.current = () => place('hoard'))}>
            A hoard
          </MenuItem>
          <MenuItem icon={Dices} onSelect={() => (chosen.current = () => place('rolled trap'))}>
            A trap, rolled
          </MenuItem>
          <MenuItem
            icon={TriangleAlert}
            onSelect={() => (chosen.current = () => place('blank trap'))}
          >
            A trap of your own
          </MenuItem>
          <MenuItem icon={Dices} onSelect={() => (chosen.current = () => make('existing'))}>
            A random table, or another record
          </MenuItem>
          <MenuDivider />
          {ON_OFFER.filter(lacks).map((name) => (
            <MenuItem key={name} onSelect={() => (chosen.current = () => onAdd(name))}>
              {name}
            </MenuItem>
          ))}
          <MenuItem icon={Heading} onSelect={() => (chosen.current = () => make('heading'))}>
            A heading of your own
          </MenuItem>
        </Menu>
      </div>
      {placing === 'hoard' && <NewHoard room={room} onClose={() => place(undefined)} />}
      {placing && placing !== 'hoard' && (
        <NewTrap
          room={room}
          isRolled={placing === 'rolled trap'}
          onClose={() => place(undefined)}
        />
      )}
      {making === 'heading' && (
        <InPlaceEditor
          fields={[{ key: 'name', label: 'Heading', value: '', example: 'Your heading: “Echoes”' }]}
          onSave={({ name }) => {
            // In a heading this mark would begin a note, and the part would not be found again.
            const heading = name.replaceAll(NOTE_MARK.trim(), '-');
            if (heading) onAdd(heading);
            return true;
          }}
          onClose={() => make(undefined)}
        />
      )}
      {making && making !== 'heading' && (
        <NewRecord
          kind={making}
          placing={(id) =>
            changed(room, { markdown: addToPart(room.markdown, HOMES[making], placement(id)) })
          }
          onClose={() => make(undefined)}
        />
      )}
    </div>
  );
}
