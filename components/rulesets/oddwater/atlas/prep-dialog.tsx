'use client';

import { useRouter } from 'next/navigation';
import { useState, type FormEvent, type ReactElement } from 'react';
import { sessionTitle } from '@/components/ledger/book/use-session-names';
import type { PickerProps } from '@/components/rulesets/prep-panels';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Field, Select } from '@/components/ui/field';
import { newRecordId, usePrepActions, useRecords, useSessionPrep } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { listOf } from '@/lib/engine/words';
import { excerptsOn, partsToPlace, placeParts, type BookPart } from '@/lib/prep/excerpt-edits';
import { SLOT_NAMES } from '@/lib/prep/markdown';
import { pathTo } from '@/lib/prep/path-to';
import { inOrderOfPlay } from '@/lib/prep/session-prep';
import { whyUnplayable } from '@/lib/rulesets/oddwater/atlas/book';
import { partsOf, type Quoted } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { useAtlas } from '../use-atlas';
import { LocationTicks } from './location-ticks';
import { SpoilerGate } from './spoiler-gate';
import { likeliestBook } from './standing';

interface PrepDialogProps {
  /** From the atlas: what the GM is looking at. */
  from?: Quoted;
  /** From a one-sheet: its session. */
  sessionId?: string;
  onClose(): void;
}

function whatIsAdded(parts: readonly BookPart[]): string {
  const counts = SLOT_NAMES['one-sheet'].flatMap((name) => {
    const count = parts.filter(({ slot }) => slot === name).length;
    return count > 0 ? `${count} to ${name}` : [];
  });
  return counts.length > 0 ? `Adds ${listOf(counts)}.` : 'Tick where you expect the night to go.';
}

function PrepForm({ from, sessionId, onClose }: PrepDialogProps): ReactElement {
  const { home } = useCampaign();
  const { edit } = usePrepActions();
  const [router, table, tonight] = [useRouter(), useTable(), useTonight()];
  const sessions = inOrderOfPlay(useRecords('session') ?? []);
  const books = useAtlas()?.filter((book) => whyUnplayable(book) === null);
  const [nightId, setNightId] = useState(sessionId);
  const [bookId, setBookId] = useState(from?.book.id);
  const [ticked, setTicked] = useState(from ? [from.location.id] : []);
  const prep = useSessionPrep(nightId ?? tonight?.id);
  if (tonight === null) return <p>There is no session to prepare. Add one on the Sessions page.</p>;
  if (!books) return <p className="text-faint">Opening the atlas…</p>;

  const wantedId = bookId ?? (prep && excerptsOn(prep.oneSheet, prep.records).at(-1)?.bookId);
  const book = books.find(({ id }) => id === wantedId) ?? likeliestBook(table, books);
  if (!book) return <p>No book in the atlas can be played.</p>;
  const chosen = book.locations.filter(({ id }) => ticked.includes(id));
  const parts = prep
    ? partsToPlace(
        prep,
        chosen.flatMap((each) => partsOf(book, each)),
      )
    : [];

  function fill(event: FormEvent): void {
    event.preventDefault();
    if (!prep || !edit('the prep from the atlas', placeParts(prep, parts, newRecordId))) return;
    onClose();
    if (from) router.push(home + pathTo(prep.session));
  }

  function changeBook(id: string): void {
    setBookId(id);
    setTicked([]);
  }

  return (
    <form onSubmit={fill} className="grid grid-cols-1 gap-3">
      <div className="grid grid-cols-2 gap-3">
        <Field label="Book">
          <Select value={book.id} onChange={({ target }) => changeBook(target.value)}>
            {books.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
        {from && (
          <Field label="Session">
            <Select
              value={nightId ?? tonight?.id}
              onChange={({ target }) => setNightId(target.value)}
            >
              {sessions.map((session) => (
                <option key={session.id} value={session.id}>
                  {sessionTitle(session)}
                  {session.id === tonight?.id && ' (tonight)'}
                </option>
              ))}
            </Select>
          </Field>
        )}
      </div>
      {prep && <LocationTicks book={book} prep={prep} ticked={ticked} onChange={setTicked} />}
      <div className="-mt-4">
        <DialogButtons>
          <p role="status" className="text-soft min-w-48 flex-1 text-[13px]">
            {whatIsAdded(parts)}
          </p>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone="go" disabled={parts.length === 0}>
            Fill the one-sheet
          </Button>
        </DialogButtons>
      </div>
    </form>
  );
}

export function PrepDialog(props: PrepDialogProps): ReactElement {
  return (
    <Dialog
      title="Prep from atlas"
      description="Whatever you settle on the one-sheet is settled on the Expedition page too, and pays once."
      width="wide"
      onClose={props.onClose}
    >
      <SpoilerGate>
        <PrepForm {...props} />
      </SpoilerGate>
    </Dialog>
  );
}

export function PrepFromSheet(props: PickerProps): ReactElement {
  return <PrepDialog {...props} />;
}
