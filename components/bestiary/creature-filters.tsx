import { Search } from 'lucide-react';
import type { KeyboardEventHandler, ReactElement, ReactNode } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { Input, Select } from '@/components/ui/field';
import { LIST_ID, optionId } from './creature-list';
import { withRankEnd, type FilterChoices, type Filters } from './filter-creatures';

const RANK_ENDS = [
  { end: 'lowest', label: 'Lowest', unset: 'Min', lead: 'From' },
  { end: 'highest', label: 'Highest', unset: 'Max', lead: 'Up to' },
] as const;

const FACETS = [
  { facet: 'type', label: 'Type' },
  { facet: 'size', label: 'Size' },
] as const;

export function selectLook(isSet: boolean): string {
  return `px-1.5! text-[13px] ${isSet ? 'border-amber' : 'text-soft'}`;
}

interface CreatureFiltersProps {
  filters: Filters;
  choices: FilterChoices;
  chosenId?: string;
  /** The role of the list that the search controls. */
  listRole?: 'listbox' | 'grid';
  placeholder?: string;
  onChange: (filters: Filters) => void;
  /** The list is walked without leaving the search field. */
  onSearchKey: KeyboardEventHandler;
  /** More selects, to stand with these. */
  children?: ReactNode;
}

export function CreatureFilters({
  filters,
  choices,
  chosenId,
  listRole = 'listbox',
  placeholder = 'Search by name or type',
  onChange,
  onSearchKey,
  children,
}: CreatureFiltersProps): ReactElement {
  const rank = usePanels().words.rank.toLowerCase();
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
          aria-haspopup={listRole}
          placeholder={placeholder}
          className="w-full pl-8"
          value={filters.search}
          onChange={(event) => onChange({ ...filters, search: event.target.value })}
          onKeyDown={onSearchKey}
        />
      </div>
      <div className="grid grid-cols-2 gap-2">
        {choices.rank.length > 1 &&
          RANK_ENDS.map(({ end, label, unset, lead }) => (
            <Select
              key={end}
              aria-label={`${label} ${rank}`}
              className={selectLook(filters[end] !== null)}
              value={filters[end] ?? ''}
              onChange={({ target: { value } }) =>
                onChange(withRankEnd(filters, end, value === '' ? null : Number(value)))
              }
            >
              <option value="">
                {unset} {rank}
              </option>
              {choices.rank.map((choice) => (
                <option key={choice.value} value={choice.value}>
                  {lead} {choice.label}
                </option>
              ))}
            </Select>
          ))}
        {FACETS.filter(({ facet }) => choices[facet].length > 1).map(({ facet, label }) => (
          <Select
            key={facet}
            aria-label={label}
            className={selectLook(filters[facet] !== '')}
            value={filters[facet]}
            onChange={(event) => onChange({ ...filters, [facet]: event.target.value })}
          >
            <option value="">Any {label.toLowerCase()}</option>
            {choices[facet].map((choice) => (
              <option key={choice}>{choice}</option>
            ))}
          </Select>
        ))}
        {children}
      </div>
    </div>
  );
}
