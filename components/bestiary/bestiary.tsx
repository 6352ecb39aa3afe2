'use client';

import { Plus } from 'lucide-react';
import {
  useMemo,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { ImportLink } from '@/components/import/import-link';
import { usePasteDialog } from '@/components/import/paste/use-paste-dialog';
import { ChooseBaseDialog } from '@/components/prep/reskins/choose-base-dialog';
import { useCreatureEditor } from '@/components/prep/reskins/use-creature-editor';
import { usePanels } from '@/components/rulesets/use-panels';
import { AddCreaturesDialog } from '@/components/table/add-creatures-dialog';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { Loading } from '@/components/ui/page';
import { mayBeStatBlock } from '@/lib/client/import/use-paste';
import { useCreatureList } from '@/lib/client/use-library';
import { CreatureFilters } from './creature-filters';
import { CreatureList } from './creature-list';
import { CreaturePane } from './creature-pane';
import { EditingPane } from './editing-pane';
import { NoCreatures, NoMatch, NoneOfYourOwn } from './empty-states';
import { filterChoices, filterCreatures, NO_FILTERS, type Filters } from './filter-creatures';
import { useBlockEditing } from './use-block-editing';
import { useChosenCreature } from './use-chosen-creature';

export function Bestiary(): ReactElement {
  const library = useCreatureList();
  const editsInPlace = usePanels().BlockEditor !== undefined;
  const [filters, setFilters] = useState(NO_FILTERS);
  const [adding, setAdding] = useState<string>();
  const matches = useMemo(
    () => filterCreatures(library?.creatures ?? [], filters),
    [library, filters],
  );
  const { chosen, choose, step } = useChosenCreature(matches);
  const [isChoosingBase, setChoosingBase] = useState(false);
  const { editing, open, openNew, close } = useBlockEditing(chosen?.id);
  const { editor, create, edit } = useCreatureEditor(({ id }) => show(id), open);
  const { dialog: pasteDialog, offer } = usePasteDialog({ onAdded: show });

  function show(id: string): void {
    setFilters(NO_FILTERS);
    choose(id);
  }

  if (!library) return <Loading what="the bestiary" />;
  if (library.creatures.length === 0) return <NoCreatures />;

  function filter(next: Filters): void {
    setFilters(next);
    // A new search starts at its best match. Clearing one leaves the GM's find on show.
    const isNewSearch = next.search !== filters.search && next.search.trim() !== '';
    choose(isNewSearch ? undefined : chosen?.id);
  }

  /** The search field usually has the focus, and nobody searches for a whole stat block. */
  function catchStatBlock(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    if (!mayBeStatBlock(text)) return;
    event.preventDefault();
    offer(text);
  }

  function handleKey(event: KeyboardEvent): void {
    const steps: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };
    const by = steps[event.key];
    if (by === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (by) step(by);
    else setAdding(chosen?.id);
  }

  return (
    <div className="@container h-full">
      <div className="grid h-full grid-cols-1 grid-rows-[minmax(16rem,2fr)_minmax(0,3fr)] @2xl:grid-cols-[minmax(19rem,min(36%,26rem))_minmax(0,1fr)] @2xl:grid-rows-1 print:block">
        <div className="flex min-h-0 flex-col border-b @2xl:border-r @2xl:border-b-0 print:hidden">
          <header onPaste={catchStatBlock} className="grid grid-cols-1 gap-2 px-7 pt-[22px] pb-3">
            <div className="mb-1.5 flex flex-wrap items-center gap-1">
              <h1 className="title grow">Bestiary</h1>
              <ImportLink what="creatures" />
              <Button icon={Plus} className="self-center" onClick={() => setChoosingBase(true)}>
                New creature
              </Button>
            </div>
            <CreatureFilters
              filters={filters}
              choices={filterChoices(library.creatures)}
              chosenId={chosen?.id}
              onChange={filter}
              onSearchKey={handleKey}
            />
            <div className="flex items-center justify-between gap-3 text-[13px]">
              <Checkbox
                className="text-soft"
                checked={filters.ownOnly}
                onChange={({ target }) => filter({ ...filters, ownOnly: target.checked })}
              >
                Only my own
              </Checkbox>
              <p role="status" className="text-faint tabular-nums">
                {matches.length < library.creatures.length && `${matches.length} of `}
                {library.creatures.length} creatures
              </p>
            </div>
          </header>
          <CreatureList
            creatures={matches}
            chosenId={chosen?.id}
            onChoose={choose}
            onKeyDown={handleKey}
          />
        </div>
        {editing ? (
          <EditingPane
            key={editing.start.id}
            {...editing}
            onAdded={() => show(editing.start.id)}
            onTweak={() => edit(editing.start.id)}
            onDone={close}
          />
        ) : chosen ? (
          <CreaturePane
            key={chosen.id}
            summary={chosen}
            attribution={library.attribution}
            onAdd={() => setAdding(chosen.id)}
            onReskin={() => create(chosen.id)}
            onEdit={() => (editsInPlace ? open(chosen) : edit(chosen.id))}
            onCopy={editsInPlace ? () => openNew(chosen) : undefined}
          />
        ) : filters.ownOnly && !library.creatures.some(({ own }) => own) ? (
          <NoneOfYourOwn onCreate={() => setChoosingBase(true)} />
        ) : (
          <NoMatch onClear={() => filter(NO_FILTERS)} />
        )}
      </div>
      {adding && <AddCreaturesDialog creatureId={adding} onClose={() => setAdding(undefined)} />}
      {isChoosingBase && (
        <ChooseBaseDialog
          onChoose={(baseId) => (baseId === null && editsInPlace ? openNew(null) : create(baseId))}
          onClose={() => setChoosingBase(false)}
        />
      )}
      {editor}
      {pasteDialog}
    </div>
  );
}
