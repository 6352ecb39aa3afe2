'use client';

import { Ellipsis, Flag, FlagOff, LogIn, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { TitleInPlace } from '@/components/prep/editing/session-title';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { Menu, MenuDivider, MenuItem } from '@/components/ui/menu';
import { isEndOf, type BookBody } from '@/lib/rulesets/oddwater/atlas/book';
import { at } from '@/lib/rulesets/oddwater/atlas/edits';
import {
  endsOf,
  makeStart,
  removeLocation,
  setEnd,
} from '@/lib/rulesets/oddwater/atlas/edits-of-the-map';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { visitTo } from '@/lib/rulesets/oddwater/expedition/run';
import { ChatterList } from './chatter-list';
import { FlawLines } from './flaws';
import { InteractionList } from './interaction-list';
import { PathList } from './path-list';
import { PerceptionList } from './perception-list';
import { Requirements } from './requirements';
import { TextInPlace } from './text-in-place';
import type { LocationProps } from './use-desk';

type PanelProps = LocationProps & { onPick(locationId: string): void };

function LocationMenu({ desk: { book, change }, location, onPick }: PanelProps): ReactElement {
  const { id, name } = location;
  const isEnd = isEndOf(book, location);
  const place = book.locations.indexOf(location);
  const apply = (label: string, edit: (book: BookBody, location: Location) => void): boolean =>
    change(
      label,
      at(id, (here, draft) => edit(draft, here)),
    );

  function remove(): void {
    const earlier = book.locations[place - 1];
    if (apply(`removing ${name}`, removeLocation) && earlier) onPick(earlier.id);
  }

  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={`More for ${name}`} />}>
      <MenuItem
        icon={LogIn}
        disabled={place === 0}
        onSelect={() => apply(`starting at ${name}`, makeStart)}
      >
        Start the book here
      </MenuItem>
      <MenuItem
        icon={isEnd ? FlagOff : Flag}
        // A book always ends somewhere.
        disabled={isEnd && endsOf(book).length === 1}
        onSelect={() =>
          apply('changing where the book ends', (draft, here) => setEnd(draft, here, !isEnd))
        }
      >
        {isEnd ? 'Do not end here' : 'Let the book end here'}
      </MenuItem>
      <MenuDivider />
      <MenuItem icon={Trash2} danger onSelect={remove}>
        Remove the location
      </MenuItem>
    </Menu>
  );
}

export function LocationPanel(props: PanelProps): ReactElement {
  const { desk, location } = props;
  const { book, run, flaws, change } = desk;
  const { id, name, text, note } = location;
  const set = (label: string, fields: Partial<Location>): boolean =>
    change(
      label,
      at(id, (here) => Object.assign(here, fields)),
    );

  return (
    <section aria-label={`The location ${name}`} className="grid grid-cols-1 gap-4 pr-1">
      <div className="grid grid-cols-1 gap-2.5">
        <div className="flex items-center gap-2">
          <h2 className="font-title min-w-0 grow text-xl font-semibold wrap-anywhere">
            <TitleInPlace
              name={name}
              noun="location"
              label="Location’s name"
              onRename={(typed) => set(`renaming ${name}`, { name: typed })}
            />
          </h2>
          {run && visitTo(run, id)?.clearedWith && <Chip tone="green">Cleared in this run</Chip>}
          {book.locations[0] === location && <Chip>Start</Chip>}
          {isEndOf(book, location) && <Chip>End</Chip>}
          <LocationMenu {...props} />
        </div>
        <FlawLines flaws={flaws.filter((flaw) => flaw.location === id && !flaw.interaction)} />
        <div className="bg-panel border-teal grid grid-cols-1 gap-1 rounded-r-lg border-l-[3px] px-4 py-2.5">
          <p className="text-teal text-xs">Players see this on arriving</p>
          <TextInPlace
            label="Description"
            value={text}
            prompt="What the Company sees, hears and smells here."
            className="font-spoken text-[15px] leading-normal"
            onSave={(typed) => set(`editing ${name}`, { text: typed })}
          />
        </div>
        <TextInPlace
          label="Note"
          value={note}
          prompt="A note for your eyes alone."
          className="text-soft"
          onSave={(typed) => set(`editing the note on ${name}`, { note: typed })}
        />
      </div>
      <InteractionList desk={desk} location={location} />
      <PathList desk={desk} location={location} />
      <div className="grid grid-cols-1 gap-2">
        <Requirements desk={desk} location={location} />
        <ChatterList desk={desk} location={location} />
        <PerceptionList desk={desk} location={location} />
      </div>
    </section>
  );
}
