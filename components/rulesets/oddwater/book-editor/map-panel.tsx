'use client';

import { Plus, TriangleAlert } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { useUndoWithin } from '@/components/prep/reskins/use-undo-within';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/field';
import { newRecordId } from '@/lib/client/prep';
import { locationIn } from '@/lib/rulesets/oddwater/atlas/book';
import { at } from '@/lib/rulesets/oddwater/atlas/edits';
import { addLocation } from '@/lib/rulesets/oddwater/atlas/edits-of-the-map';
import { KIND_NAMES } from '@/lib/rulesets/oddwater/atlas/interaction';
import { BookMap } from '../expedition/book-map';
import { ICONS } from '../expedition/line-frame';
import type { LocationProps } from './use-desk';

interface MapPanelProps extends LocationProps {
  /** The book had no location a moment ago, so the GM is likely to name the next. */
  isJustBegun: boolean;
  onPick(locationId: string): void;
}

function NextLocation({ desk, location, isJustBegun, onPick }: MapPanelProps): ReactElement {
  const [name, setName] = useState('');
  const field = useUndoWithin();
  const isBlank = name.trim() === '';

  function add(event: FormEvent): void {
    event.preventDefault();
    const id = newRecordId();
    if (!desk.change(`adding ${name}`, (book) => addLocation(book, { id, name }, location.id)))
      return;
    setName('');
    onPick(id);
  }

  return (
    // While there are words in the field, Ctrl+Z is its own.
    <div ref={isBlank ? field : null}>
      <form onSubmit={add} className="flex gap-2">
        <Input
          autoFocus={isJustBegun}
          aria-label="A new location"
          placeholder={`A new location, on from ${location.name}`}
          value={name}
          onChange={({ target }) => setName(target.value)}
          className="grow border-dashed text-ellipsis"
        />
        <Button type="submit" icon={Plus} disabled={isBlank}>
          Add
        </Button>
      </form>
    </div>
  );
}

/** Every location, with what is in it at a glance. */
function Contents({ desk: { book, flaws }, location, onPick }: MapPanelProps): ReactElement {
  return (
    <ol
      aria-label="Locations"
      className="-mx-1 max-h-34 overflow-y-auto p-1 @3xl:max-h-[max(8.5rem,100vh-29rem)]"
    >
      {book.locations.map(({ id, name, interactions }) => (
        <li key={id}>
          <button
            type="button"
            aria-current={id === location.id}
            onClick={() => onPick(id)}
            className="text-soft hover:text-ink aria-[current=true]:bg-amber/10 aria-[current=true]:text-ink flex w-full items-center gap-2 rounded-md px-2.5 py-1 text-left aria-[current=true]:shadow-[inset_3px_0_var(--amber)]"
          >
            <span className="truncate">{name}</span>
            {flaws.some((flaw) => flaw.location === id) && (
              <TriangleAlert
                role="img"
                aria-label="has a flaw"
                size={13}
                className="text-amber shrink-0"
              />
            )}
            <span
              aria-hidden
              className="text-faint ml-auto flex max-w-[45%] shrink-0 gap-1.5 overflow-hidden"
            >
              {interactions.slice(0, 12).map(({ id: key, kind }) => {
                const Icon = ICONS[kind];
                return (
                  <span key={key} title={KIND_NAMES[kind]}>
                    <Icon size={13} />
                  </span>
                );
              })}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function MapPanel(props: MapPanelProps): ReactElement {
  const { desk, location, onPick } = props;
  const { book, run, change } = desk;

  function move(id: string, x: number, y: number): void {
    change(
      `moving ${locationIn(book, id)?.name}`,
      at(id, (moved) => Object.assign(moved, { x, y })),
    );
  }

  return (
    <section aria-label="The map" className="grid grid-cols-1 gap-2 @3xl:sticky @3xl:top-4">
      <BookMap book={book} run={run} selectedId={location.id} onPick={onPick} onMove={move} />
      <p className="text-faint -mt-1 text-xs">Drag a place to move it, or use the arrow keys.</p>
      <NextLocation {...props} />
      <Contents {...props} />
    </section>
  );
}
