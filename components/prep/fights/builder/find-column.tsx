import type { KeyboardEvent, ReactElement } from 'react';
import { CreatureFilters } from '@/components/bestiary/creature-filters';
import { NoMatch } from '@/components/bestiary/empty-states';
import { filterChoices } from '@/components/bestiary/filter-creatures';
import { usePanels } from '@/components/rulesets/use-panels';
import { Checkbox } from '@/components/ui/field';
import { useCampaign } from '@/lib/client/use-campaign';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { CandidateList } from './candidate-list';
import { ListOptions } from './list-options';
import type { Finder } from './use-finder';
import type { RosterHands } from './use-roster-hands';
import { gaugeWith, type Weighing } from './weigh';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

interface FindColumnProps {
  creatures: CreatureSummary[];
  finder: Finder;
  hands: RosterHands;
  weighing: Weighing;
  /** The foes of the wave that is being added to. */
  held: CreatureSummary[];
}

export function FindColumn({
  creatures,
  finder,
  hands,
  weighing,
  held,
}: FindColumnProps): ReactElement {
  const { rules } = useCampaign();
  const { examples } = usePanels().words;
  const { filters, matches, count, formula, chosen } = finder;
  const candidates = matches.map((creature) => ({
    creature,
    held: held.filter(({ id }) => id === creature.id).length,
    outcome: gaugeWith(rules, weighing, creature, count),
  }));

  function handleKey(event: KeyboardEvent): void {
    const { key, shiftKey, target } = event;
    if (event.nativeEvent.isComposing || event.ctrlKey || event.metaKey) return;
    // In the search a minus is the hyphen in a name.
    const isTyping = target instanceof HTMLInputElement;
    const isSign = !isTyping && ['+', '=', '-'].includes(key);
    const by = STEPS[key];
    if (by === undefined && key !== 'Enter' && !isSign) return;
    event.preventDefault();
    if (by) return finder.step(by);
    if (!chosen) return;

    finder.choose(chosen.id);
    if (key === '-' || (key === 'Enter' && shiftKey)) hands.takeOne(chosen);
    else hands.add(chosen, count, formula);
    // Enter again adds more, and the next name replaces this one.
    if (isTyping) target.select();
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-col border-r max-sm:h-[28rem]">
      <div className="grid grid-cols-1 gap-2 px-4 pt-3 pb-1">
        <CreatureFilters
          filters={filters}
          choices={filterChoices(creatures)}
          chosenId={chosen?.id}
          listRole="grid"
          placeholder={`Search: ${examples.foe}, ${examples.type}, ${examples.foes}…`}
          onChange={finder.filter}
          onSearchKey={handleKey}
        >
          <ListOptions finder={finder} gauge={weighing.gauge} />
        </CreatureFilters>
        <div className="text-faint flex items-center gap-3 text-xs whitespace-nowrap tabular-nums">
          <Checkbox
            className="text-soft"
            checked={filters.ownOnly}
            onChange={({ target }) => finder.filter({ ...filters, ownOnly: target.checked })}
          >
            Only my own
          </Checkbox>
          <p role="status" className="grow">
            {matches.length} <span className="sr-only">creatures</span> found
          </p>
          {rules.gauge && <p className="truncate">With {count === 1 ? 'one' : count} more</p>}
        </div>
      </div>
      {matches.length > 0 ? (
        <CandidateList
          candidates={candidates}
          chosenId={chosen?.id}
          count={count}
          onChoose={finder.choose}
          onAdd={(creature) => hands.add(creature, count, formula)}
          onTake={hands.takeOne}
          onKeyDown={handleKey}
        />
      ) : (
        <div className="min-h-0 overflow-y-auto border-t">
          {finder.limit !== null && (
            <p className="text-soft px-7 pt-5 text-[13px]">
              Only what would leave the fight {weighing.gauge?.bands[finder.limit]?.label} at most
              is listed.
            </p>
          )}
          <NoMatch onClear={finder.clear} />
        </div>
      )}
    </div>
  );
}
