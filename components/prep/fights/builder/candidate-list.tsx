import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useEffect, type KeyboardEventHandler, type ReactElement } from 'react';
import { LIST_ID, optionId } from '@/components/bestiary/creature-list';
import { lineageOf } from '@/components/table/creature-query';
import { useListedFigures } from '@/components/table/fight-view';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import type { CreatureSummary, FightGauge } from '@/lib/engine/rule-set';
import { formatNumber } from '@/lib/engine/words';
import { toneOf } from './meter';

export interface Candidate {
  creature: CreatureSummary;
  /** How many of it the chosen wave has. */
  held: number;
  /** What adding it would make the fight. */
  outcome: FightGauge | undefined;
}

interface CandidateListProps {
  candidates: Candidate[];
  chosenId: string | undefined;
  /** How many one press adds. */
  count: number;
  onChoose(id: string): void;
  onAdd(creature: CreatureSummary): void;
  onTake(creature: CreatureSummary): void;
  onKeyDown: KeyboardEventHandler;
}

export function CandidateList(props: CandidateListProps): ReactElement {
  const { candidates, chosenId, count, onChoose, onAdd, onTake, onKeyDown } = props;
  const figuresOf = useListedFigures();
  useEffect(() => {
    if (chosenId) document.getElementById(optionId(chosenId))?.scrollIntoView({ block: 'nearest' });
  }, [chosenId, candidates.length]);

  function detailsOf(creature: CreatureSummary): string {
    const { rank, xp, size, type } = creature;
    const kind = `${size} ${type}`.trim();
    return [rank, `${formatNumber(xp)} XP`, `${figuresOf(creature).maxHp} HP`, kind]
      .filter(Boolean)
      .join(' · ');
  }

  return (
    <div
      id={LIST_ID}
      role="grid"
      tabIndex={0}
      aria-label="Creatures"
      aria-activedescendant={chosenId && optionId(chosenId)}
      onKeyDown={onKeyDown}
      // Focus stays in the search, so that the keys go on working after a click.
      onMouseDown={(event) => event.target !== event.currentTarget && event.preventDefault()}
      className="relative min-h-0 grow overflow-y-auto border-t -outline-offset-2"
    >
      {candidates.map(({ creature, held, outcome }) => (
        <div
          key={creature.id}
          id={optionId(creature.id)}
          role="row"
          aria-selected={creature.id === chosenId}
          onClick={() => onChoose(creature.id)}
          className={clsx(
            'flex cursor-pointer items-center gap-1.5 border-b border-l-[3px] py-1 pr-2 pl-[13px]',
            creature.id === chosenId
              ? 'border-l-amber bg-amber/6'
              : 'hover:bg-page border-l-transparent',
          )}
        >
          <div role="gridcell" className="min-w-0 grow">
            <b title={creature.name} className="block truncate">
              {creature.name}
            </b>{' '}
            <p className="text-soft truncate text-xs">
              {creature.own && <span className="text-amber">{lineageOf(creature)} · </span>}
              {detailsOf(creature)}
            </p>
          </div>
          <div role="gridcell" className="flex shrink-0 items-center gap-0.5">
            {held > 0 && (
              <>
                <IconButton
                  icon={Minus}
                  label={`One ${creature.name} fewer`}
                  tabIndex={-1}
                  onClick={() => onTake(creature)}
                />
                <b className="text-amber mr-1.5 min-w-4 text-center">
                  {held} <span className="sr-only">in the fight</span>
                </b>
              </>
            )}
            {outcome && (
              <Chip
                tone={toneOf(outcome)}
                title={`${formatNumber(outcome.score)} ${outcome.unit}`}
                className="min-w-[62px] justify-center"
              >
                <span className="sr-only">would make it </span>
                {outcome.label}
              </Chip>
            )}
            <IconButton
              icon={Plus}
              label={`Add ${count > 1 ? `${count} × ` : ''}${creature.name}`}
              tabIndex={-1}
              onClick={() => onAdd(creature)}
              className="bg-raised text-ink! hover:border-amber ml-1 border"
            />
          </div>
        </div>
      ))}
    </div>
  );
}
