'use client';

import { Command } from 'cmdk';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import type { ReferenceEntry } from '@/lib/formats/search';
import type { Suggestion } from './suggestion';
import { useFound } from './use-found';
import { useSuggestions } from './use-suggestions';

interface SuggestionsProps {
  text: string;
  onHelp(): void;
  onLookUp(entry: ReferenceEntry): void;
  onDone(): void;
}

const SEARCHING: Suggestion = { title: 'Searching…', hint: '', run: () => undefined };
const NOTHING =
  'Nothing has those words. Try dice, a name, a spell, a rule or a phrase from your prep.';

function Item({
  place,
  suggestion,
  onSelect,
}: {
  place: number;
  suggestion: Suggestion;
  onSelect(isByPointer: boolean): void;
}): ReactElement {
  const { title, hint, excerpt } = suggestion;
  // The menu reports a click and Enter alike.
  const isClicked = useRef(false);
  return (
    <Command.Item
      value={String(place)}
      onClickCapture={() => (isClicked.current = true)}
      onSelect={() => onSelect(isClicked.current)}
      className="data-[selected=true]:bg-amber/10 cursor-pointer rounded-md px-3 py-1.5 data-[selected=true]:shadow-[inset_3px_0_var(--amber)]"
    >
      <span className="flex items-baseline gap-4">
        <span className="grow truncate">{title}</span>
        <span className="text-soft max-w-[50%] shrink-0 truncate text-[13px]">{hint}</span>
      </span>
      {excerpt && <span className="text-soft block truncate text-[13px]">{excerpt}</span>}
    </Command.Item>
  );
}

/** A line keeps its element when newer results move it, so a click under way cannot change aim. */
function keyOf(suggestion: Suggestion, place: number, all: Suggestion[]): string {
  const nameOf = ({ id, title, hint }: Suggestion): string => JSON.stringify([id, title, hint]);
  const twins = all.slice(0, place).filter((other) => nameOf(other) === nameOf(suggestion));
  return `${nameOf(suggestion)} ${twins.length}`;
}

/** What this tab knows comes first and at once. What the server finds joins it below. */
export function Suggestions({ text, onHelp, onLookUp, onDone }: SuggestionsProps): ReactElement {
  const { suggestions: known, problem, isForSearch } = useSuggestions(text, onHelp);
  const search = useFound(isForSearch ? text : '', onLookUp);
  const found = search.found.filter(({ id }) => !id || !known.some((other) => other.id === id));
  const isSearching = isForSearch && search.isSearching;
  const listed = isForSearch ? [...known, ...found] : known;
  const all = listed.length === 0 && isSearching ? [SEARCHING] : listed;
  // Enter can outrun the search. It then takes what these words find, and not the last ones'.
  const [awaited, setAwaited] = useState<string | null>(null);

  function run(suggestion: Suggestion | undefined): void {
    if (!suggestion) return;
    onDone();
    suggestion.run();
  }

  /** A line that the GM pointed at or moved to is the one meant, whatever the search brings. */
  function choose(suggestion: Suggestion, isByPointer: boolean): void {
    const isBlind = suggestion === SEARCHING || (suggestion === all[0] && !isByPointer);
    if (isSearching && known.length === 0 && isBlind) setAwaited(text);
    else run(suggestion);
  }

  const runFirstFound = useEffectEvent(() => run(found[0]));
  useEffect(() => {
    if (awaited === text && !isSearching) runFirstFound();
  }, [awaited, text, isSearching]);

  const trouble = problem ?? search.problem;
  return (
    <>
      {all.map((suggestion, place) => (
        <Item
          key={keyOf(suggestion, place, all)}
          place={place}
          suggestion={suggestion}
          onSelect={(isByPointer) => choose(suggestion, isByPointer)}
        />
      ))}
      {all.length === 0 && (
        <Command.Item
          disabled
          className={trouble ? 'text-red px-3 py-1.5' : 'text-soft px-3 py-1.5'}
        >
          {trouble ?? NOTHING}
        </Command.Item>
      )}
    </>
  );
}
