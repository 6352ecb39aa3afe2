'use client';

import { Map } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Field, Input } from '@/components/ui/field';
import { newRecordId } from '@/lib/client/prep';
import { addLocation } from '@/lib/rulesets/oddwater/atlas/edits-of-the-map';
import { UNTITLED } from './book-buttons';
import type { Desk } from './use-desk';

/** Stands in a book with no location. */
export function FirstLocation({ desk: { book, change } }: { desk: Desk }): ReactElement {
  const [title, setTitle] = useState('');
  const [name, setName] = useState('');
  const isUntitled = book.name === UNTITLED;

  function begin(event: FormEvent): void {
    event.preventDefault();
    change(`adding ${name}`, (draft) => {
      if (isUntitled && title.trim() !== '') draft.name = title;
      addLocation(draft, { id: newRecordId(), name }, null);
    });
  }

  const form = (
    <form onSubmit={begin} className="mt-2 flex flex-wrap items-end justify-center gap-3 text-left">
      {isUntitled && (
        <Field label="The book is called" className="w-56">
          <Input
            autoFocus
            placeholder="The Drowned Mill"
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
        </Field>
      )}
      <Field label="It starts at" className="w-56">
        <Input
          autoFocus={!isUntitled}
          placeholder="The towpath"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </Field>
      <Button type="submit" tone="go" className="min-h-8" disabled={name.trim() === ''}>
        Begin the map
      </Button>
    </form>
  );
  return (
    <EmptyState icon={Map} title="Where does it begin?" action={form}>
      A book is a map of locations, each with a fight, a riddle or a chest in it. Three make an
      evening: the towpath, the mill race, the flooded cellar. The Company sets out at the first and
      finishes at the last.
    </EmptyState>
  );
}
