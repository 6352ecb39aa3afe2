'use client';

import { Command } from 'cmdk';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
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
  onSelect(): void;
}): ReactElement {
  const { title, hint, excerpt } = suggestion;
  return (
    <Command.Item
      value={String(place)}
      onSelect={onSelect}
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

  const runFirstFound = useEffectEvent(() => run(found[0]));
  useEffect(() => {
    if (awaited === text && !isSearching) runFirstFound();
  }, [awaited, text, isSearching]);

  const trouble = problem ?? search.problem;
  return (
    <>
      {all.map((suggestion, place) => (
        <Item
          key={place}
          place={place}
          suggestion={suggestion}
          onSelect={() =>
            isSearching && place >= known.length ? setAwaited(text) : run(suggestion)
          }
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
