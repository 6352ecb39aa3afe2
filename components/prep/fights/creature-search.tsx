'use client';

import clsx from 'clsx';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { lineageOf, readCreatureQuery, searchCreatures } from '@/components/table/creature-query';
import { useListedFigures } from '@/components/table/fight-view';
import { inputLook } from '@/components/ui/field';
import { useCreatureList } from '@/lib/client/use-library';
import type { CreatureSummary } from '@/lib/engine/rule-set';

const MOST_SHOWN = 6;

interface CreatureSearchProps {
  label: string;
  /** One creature is wanted, so the examples give no count. */
  isForOne?: boolean;
  onPick(creature: CreatureSummary, count: number): void;
}

export function CreatureSearch({ label, isForOne, onPick }: CreatureSearchProps): ReactElement {
  const creatures = useCreatureList()?.creatures;
  const { examples } = usePanels().words;
  const figuresOf = useListedFigures();
  const [search, setSearch] = useState('');
  const box = useRef<HTMLDivElement>(null);
  const isSearching = search.trim() !== '';
  const { count, name } = readCreatureQuery(search);
  const isCountAlone = /^\d+$/.test(name);
  const found = searchCreatures(creatures ?? [], name);

  useEffect(() => {
    if (isSearching) box.current?.scrollIntoView({ block: 'nearest' });
  }, [isSearching, found.length]);

  function pick(creature: CreatureSummary): void {
    setSearch('');
    onPick(creature, count);
  }

  return (
    <Command ref={box} label={label} shouldFilter={false} vimBindings={false} className="relative">
      <Search aria-hidden size={14} className="text-faint absolute top-[9px] left-3" />
      <Command.Input
        value={search}
        onValueChange={setSearch}
        placeholder={`${label}: ${examples.foe}${isForOne ? '' : `, ${examples.foes}`}…`}
        className={clsx(inputLook, 'w-full border-dashed pl-8')}
      />
      <Command.List label="Creatures found" hidden={found.length === 0} className="mt-1">
        {found.slice(0, MOST_SHOWN).map((creature) => (
          <Command.Item
            key={creature.id}
            value={creature.id}
            onSelect={() => pick(creature)}
            className="data-[selected=true]:bg-raised flex cursor-pointer items-baseline gap-2 rounded-md px-3 py-1.5"
          >
            <b>
              {count > 1 && `${count} × `}
              {creature.name}
            </b>
            <span className="text-soft grow text-[13px]">
              {lineageOf(creature) || `${creature.size} ${creature.type}`}
            </span>
            <span className="text-soft text-[13px] tabular-nums">{figuresOf(creature).line}</span>
          </Command.Item>
        ))}
      </Command.List>
      <p role="status" className="text-faint px-3 pt-1 text-xs empty:hidden">
        {isSearching && !isCountAlone && searchNote(creatures ? found.length : undefined)}
      </p>
    </Command>
  );
}

function searchNote(matches: number | undefined): string {
  if (matches === undefined) return 'Opening the bestiary…';
  if (matches === 0) return 'Nothing has that name. Pick a creature like it, and rename it.';
  return matches > MOST_SHOWN ? `And ${matches - MOST_SHOWN} more. Keep typing.` : '';
}
