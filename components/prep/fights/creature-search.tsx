'use client';

import clsx from 'clsx';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import {
  bandsText,
  lineageOf,
  readBands,
  readCreatureQuery,
  searchCreatures,
  type Band,
} from '@/components/table/creature-query';
import { useListedFigures } from '@/components/table/fight-view';
import { goToField } from '@/components/ui/faulty-field';
import { inputLook, Problem } from '@/components/ui/field';
import { useReadBeforeSaving } from '@/components/ui/unread';
import { useCreatureList } from '@/lib/client/use-library';
import type { CreatureSummary } from '@/lib/engine/rule-set';

const MOST_SHOWN = 6;

type Choice = [Band, ...Band[]];

interface CreatureSearchProps {
  label: string;
  /** One creature with no count, set numbers of several, or dice and formulas too. */
  takes?: 'one' | 'numbers' | 'counts';
  autoFocus?: boolean;
  onPick(bands: Choice): void;
}

function choicesFor(creatures: CreatureSummary[], search: string, isForOne: boolean): Choice[] {
  const { count, name } = readCreatureQuery(search);
  const found = searchCreatures(creatures, name).map((creature): Choice => [{ creature, count }]);
  // A creature's own name may hold a comma or an "and", so a match for the whole comes first.
  if (found.length > 0 || isForOne) return found;
  const [first, ...others] = readBands(creatures, search);
  return first ? [[first, ...others]] : [];
}

function keyOf(choice: Choice): string {
  return choice.map(({ creature }) => creature.id).join();
}

function ChoiceText({ choice }: { choice: Choice }): ReactElement {
  const figuresOf = useListedFigures();
  const [{ creature, count }] = choice;
  if (choice.length > 1) return <b>{bandsText(choice)}</b>;
  return (
    <>
      <b>{count === 1 ? creature.name : bandsText(choice)}</b>
      <span className="text-soft grow text-[13px]">
        {lineageOf(creature) || `${creature.size} ${creature.type}`}
      </span>
      <span className="text-soft text-[13px] tabular-nums">{figuresOf(creature).line}</span>
    </>
  );
}

export function CreatureSearch(props: CreatureSearchProps): ReactElement {
  const { label, takes = 'counts', autoFocus, onPick } = props;
  const creatures = useCreatureList()?.creatures;
  const { examples } = usePanels().words;
  const [search, setSearch] = useState('');
  const [highlighted, highlight] = useState('');
  const [wasRefused, setRefused] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const isSearching = search.trim() !== '';
  const found = choicesFor(creatures ?? [], search, takes === 'one');
  const needsNumber =
    takes === 'numbers' && found.flat().some(({ count }) => typeof count !== 'number');
  const choices = needsNumber ? [] : found;

  useEffect(() => {
    if (isSearching) box.current?.scrollIntoView({ block: 'nearest' });
  }, [isSearching, choices.length, wasRefused]);

  useEffect(() => {
    if (autoFocus) goToField(field.current);
  }, [autoFocus]);

  function type(text: string): void {
    setSearch(text);
    setRefused(false);
  }

  function pick(choice: Choice): void {
    type('');
    onPick(choice);
  }

  useReadBeforeSaving(() => {
    if (!isSearching || takes === 'one') return true;
    const choice = choices.find((each) => keyOf(each) === highlighted) ?? choices[0];
    if (choice) return pick(choice);
    setRefused(true);
    goToField(field.current);
    return false;
  });

  function note(): string {
    if (readCreatureQuery(search).name === '') return '';
    if (!creatures) return 'Opening the bestiary…';
    if (needsNumber) return 'Give a set number here, and not dice or a formula.';
    if (choices.length === 0)
      return 'Nothing has that name. Pick a creature like it, and rename it.';
    return choices.length > MOST_SHOWN
      ? `And ${choices.length - MOST_SHOWN} more. Keep typing.`
      : '';
  }

  return (
    <Command
      ref={box}
      label={label}
      value={highlighted}
      onValueChange={highlight}
      shouldFilter={false}
      vimBindings={false}
      className="relative"
    >
      <Search aria-hidden size={14} className="text-faint absolute top-[9px] left-3" />
      <Command.Input
        ref={field}
        value={search}
        onValueChange={type}
        aria-invalid={wasRefused}
        placeholder={`${label}: ${examples.foe}${takes === 'one' ? '' : `, ${examples.foes}`}…`}
        className={clsx(inputLook, 'w-full border-dashed pl-8')}
      />
      <Command.List label="Creatures found" hidden={choices.length === 0} className="mt-1">
        {choices.slice(0, MOST_SHOWN).map((choice) => (
          <Command.Item
            key={keyOf(choice)}
            value={keyOf(choice)}
            onSelect={() => pick(choice)}
            className="data-[selected=true]:bg-raised flex cursor-pointer items-baseline gap-2 rounded-md px-3 py-1.5"
          >
            <ChoiceText choice={choice} />
          </Command.Item>
        ))}
      </Command.List>
      <p role="status" className="text-faint px-3 pt-1 text-xs empty:hidden">
        {note()}
      </p>
      <div className="px-3">
        <Problem>{wasRefused && 'Pick a creature, or empty this field, before you save.'}</Problem>
      </div>
    </Command>
  );
}
