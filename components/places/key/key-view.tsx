'use client';

import { DoorOpen } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { PrintButton } from '@/components/prep/page/print-button';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Input, Select } from '@/components/ui/field';
import { TAB_LOOK } from '@/components/ui/tab-list';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { Store, useStore } from '@/lib/client/store';
import { groupBy } from '@/lib/engine/grouping';
import { counted } from '@/lib/engine/words';
import type { Room } from '@/lib/prep/records/room';
import { namesIn } from '@/lib/prep/session-prep';
import { useDesk } from '../desk';
import { Scrolling, Toolbar } from '../site/view-parts';
import { KeyEntries } from './key-entries';
import { KeyTable } from './key-table';
import { MoreRooms } from './more-rooms';
import { PrintedMap } from './printed-map';
import { searchKey, textsOfRooms } from './search-key';
import { usePrinting } from './use-printing';
import { whoIsIn } from './who-is-in';

const FORMS = ['Table', 'Entries'] as const;

/** A key of hundreds is laid out this many rooms at a time. */
const AT_A_TIME = 40;

/** It outlasts a look at a room on the map. */
const chosenForm = new Store<(typeof FORMS)[number]>('Table');

function useRoomsFound(query: string): Room[] {
  const { site, state, residents } = useDesk();
  const records = usePrepView((view) => view.records);
  const isSearching = query.trim() !== '';
  const texts = useMemo(
    () => (isSearching ? textsOfRooms(site, state, namesIn(records, '')) : null),
    [isSearching, site, state, records],
  );
  return texts ? searchKey(texts, whoIsIn(residents), query) : site.rooms;
}

function NoRooms(): ReactElement {
  const { openView } = useDesk();
  const action = (
    <Button tone="go" onClick={() => openView('map')}>
      Go to the map
    </Button>
  );
  return (
    <Scrolling label="The key" className="pt-5">
      <EmptyState icon={DoorOpen} title="No rooms are keyed yet" action={action}>
        Each room that you draw or add gets a line here, to search at the table or to print.
      </EmptyState>
    </Scrolling>
  );
}

export function KeyView(): ReactElement {
  const { site } = useDesk();
  const form = useStore(chosenForm);
  const [query, setQuery] = useState('');
  const [levelId, setLevelId] = useState('');
  const [most, setMost] = useState(AT_A_TIME);
  const isPrinting = usePrinting();
  const only = site.levels.find(({ id }) => id === levelId);
  const found = useRoomsFound(useDeferredValue(query)).filter(
    (room) => !only || site.levelOf(room) === only,
  );
  const shown = groupBy(isPrinting ? found : found.slice(0, most), site.levelOf);
  if (site.rooms.length === 0) return <NoRooms />;

  return (
    <>
      <Toolbar>
        <div role="group" aria-label="Form of the key" className="flex gap-1">
          {FORMS.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === form}
              className={TAB_LOOK}
              onClick={() => {
                chosenForm.set(each);
                setMost(AT_A_TIME);
              }}
            >
              {each}
            </button>
          ))}
        </div>
        <Input
          type="search"
          aria-label="Search the key"
          placeholder="Search names, text and groups"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          className="min-h-7! w-64 py-0.5!"
        />
        {site.levels.length > 1 && (
          <Select
            aria-label="Level"
            value={only?.id ?? ''}
            onChange={({ target }) => setLevelId(target.value)}
            className="min-h-7! max-w-48 py-0.5!"
          >
            <option value="">All levels</option>
            {site.levels.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        <p role="status" className="text-faint grow text-[13px]">
          {found.length < site.rooms.length && `${found.length} of `}
          {counted(site.rooms.length, 'room')}
        </p>
        <PrintButton />
      </Toolbar>
      <Scrolling label="The key">
        {[...groupBy(found, site.levelOf).keys()].map((level) => {
          const rooms = shown.get(level);
          return (
            <section key={level.id} className="print:not-first:break-before-page">
              <h2
                className={
                  rooms && site.levels.length > 1
                    ? 'font-title pt-4 pb-1 text-xl font-semibold wrap-anywhere print:pt-0'
                    : 'sr-only'
                }
              >
                {level.name}
              </h2>
              {/* Kept ready, since a picture first asked for while printing would come too late. */}
              {(level.imageId !== null || isPrinting) && <PrintedMap site={site} level={level} />}
              {rooms && form === 'Table' && (
                <KeyTable rooms={rooms} label={`Rooms of ${level.name}`} />
              )}
              {rooms && form === 'Entries' && <KeyEntries rooms={rooms} />}
            </section>
          );
        })}
        {found.length === 0 && (
          <p className="text-soft pt-5 wrap-anywhere">
            {query.trim() ? `No room mentions “${query.trim()}”.` : 'This level has no rooms yet.'}
          </p>
        )}
        {found.length > most && (
          <MoreRooms left={found.length - most} onWanted={() => setMost(most + AT_A_TIME)} />
        )}
      </Scrolling>
    </>
  );
}
