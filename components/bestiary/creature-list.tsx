import clsx from 'clsx';
import { useRef, type KeyboardEventHandler, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { lineageOf } from '@/components/table/creature-query';
import { useListedFigures } from '@/components/table/fight-view';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { ROW_HEIGHT, useRowsInView } from './use-rows-in-view';

export const LIST_ID = 'bestiary-list';

export function optionId(creatureId: string): string {
  return `bestiary-${creatureId}`;
}

interface CreatureListProps {
  creatures: CreatureSummary[];
  chosenId?: string;
  onChoose: (id: string) => void;
  onKeyDown: KeyboardEventHandler;
}

export function CreatureList({
  creatures,
  chosenId,
  onChoose,
  onKeyDown,
}: CreatureListProps): ReactElement | null {
  const figuresOf = useListedFigures();
  const { armour } = usePanels();
  const list = useRef<HTMLUListElement>(null);
  const chosen = creatures.findIndex(({ id }) => id === chosenId);
  const { from, to, onScroll } = useRowsInView(list, creatures.length, chosen);

  if (creatures.length === 0) return null;
  const rows = creatures.slice(from, to).map((creature) => ({
    ...creature,
    ...figuresOf(creature),
    lineage: lineageOf(creature),
  }));
  return (
    <ul
      ref={list}
      id={LIST_ID}
      role="listbox"
      tabIndex={0}
      aria-label="Creatures"
      aria-activedescendant={chosenId && optionId(chosenId)}
      onKeyDown={onKeyDown}
      onScroll={onScroll}
      className="min-h-0 grow overflow-y-auto border-t [overflow-anchor:none] -outline-offset-2"
    >
      {rows.map(({ id, name, size, type, rank, maxHp, ac, at, lineage }, place) => (
        <li
          key={id}
          id={optionId(id)}
          role="option"
          aria-posinset={from + place + 1}
          aria-setsize={creatures.length}
          style={{ height: ROW_HEIGHT, marginTop: place === 0 ? from * ROW_HEIGHT : 0 }}
          aria-selected={id === chosenId}
          onClick={() => onChoose(id)}
          className={clsx(
            'grid cursor-pointer grid-cols-[minmax(0,1fr)_auto] items-baseline gap-x-3 border-b border-l-[3px] py-1.5 pr-7 pl-[25px] tabular-nums',
            id === chosenId ? 'border-l-amber bg-amber/10' : 'hover:bg-panel border-l-transparent',
          )}
        >
          <b className="truncate">{name}</b>
          <span className="text-right">{rank}</span>
          <span className="text-soft truncate text-xs">
            {size} {type}
            {lineage && (size || type) && ' · '}
            {lineage && <span className="text-amber">{lineage}</span>}
          </span>
          <span className="text-soft text-right text-xs">
            AC {armour?.words(ac) ?? ac} · {maxHp} HP{at}
          </span>
        </li>
      ))}
      {to < creatures.length && (
        <li aria-hidden style={{ height: (creatures.length - to) * ROW_HEIGHT }} />
      )}
    </ul>
  );
}
