import { Search } from 'lucide-react';
import type { KeyboardEventHandler, ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Input, Select } from '@/components/ui/field';
import { LIST_ID, optionId } from './creature-list';
import type { Filters } from './filter-creatures';

interface CreatureFiltersProps {
  filters: Filters;
  choices: Record<'rank' | 'type' | 'size', string[]>;
  chosenId?: string;
  onChange: (filters: Filters) => void;
  /** The list is walked without leaving the search field. */
  onSearchKey: KeyboardEventHandler;
}

export function CreatureFilters({
  filters,
  choices,
  chosenId,
  onChange,
  onSearchKey,
}: CreatureFiltersProps): ReactElement {
  const facets = [
    { facet: 'rank', label: usePanels().words.rank },
    { facet: 'type', label: 'Type' },
    { facet: 'size', label: 'Size' },
  ] as const;
  return (
    <div role="search" className="grid grid-cols-1 gap-2">
      <div className="relative">
        <Search
          aria-hidden
          size={14}
          className="text-faint absolute top-1/2 left-2.5 -translate-y-1/2"
        />
        <Input
          role="combobox"
          aria-label="Search creatures"
          aria-expanded={chosenId !== undefined}
          aria-controls={LIST_ID}
          aria-activedescendant={chosenId && optionId(chosenId)}
          placeholder="Search by name or type"
          className="w-full pl-8"
          value={filters.search}
          onChange={(event) => onChange({ ...filters, search: event.target.value })}
          onKeyDown={onSearchKey}
        />
      </div>
      <div className="grid auto-cols-[4fr] grid-flow-col grid-cols-[5fr] gap-2">
        {facets
          .filter(({ facet }) => choices[facet].length > 1)
          .map(({ facet, label }) => (
            <Select
              key={facet}
              aria-label={label}
              className={`px-1.5! text-[13px] ${filters[facet] ? 'border-amber' : 'text-soft'}`}
              value={filters[facet]}
              onChange={(event) => onChange({ ...filters, [facet]: event.target.value })}
            >
              <option value="">Any {label.toLowerCase()}</option>
              {choices[facet].map((choice) => (
                <option key={choice}>{choice}</option>
              ))}
            </Select>
          ))}
      </div>
    </div>
  );
}
