import { useState, type ReactElement } from 'react';
import { Select } from '@/components/ui/field';
import { useTabMemory } from '@/lib/client/use-tab-memory';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import { counted } from '@/lib/engine/words';

const USUAL_SIZE = 4;
const LARGEST_SIZE = 10;

interface Trial {
  size: number;
  level: number;
}

/** Whom the fight is being built for: those present, or a party that the GM describes. */
export interface ChosenParty {
  levels: number[];
  hasHeroes: boolean;
  /** Null while it is tonight's party. */
  trial: Trial | null;
  setTrial(trial: Trial | null): void;
}

export function useChosenParty(): ChosenParty {
  const { state, rules } = useTable();
  const present = heroesPresent(state.party).map(({ sheet }) => rules.describeHero(sheet).level);
  const hasHeroes = present.length > 0;
  const [tried, setTried] = useState<Trial | null>(null);
  // A GM with no heroes yet builds a night's fights for one party, and should describe it once.
  const [[size = USUAL_SIZE, level = 1] = [], remember] = useTabMemory(
    `${useCampaign().api}/trial-party`,
  );
  const trial = hasHeroes ? tried : { size: Number(size), level: Number(level) };
  return {
    levels: trial ? Array.from({ length: trial.size }, () => trial.level) : present,
    hasHeroes,
    trial,
    setTrial: (next) =>
      hasHeroes || !next ? setTried(next) : remember([next.size, next.level].map(String)),
  };
}

function upTo(most: number): number[] {
  return Array.from({ length: most }, (_, index) => index + 1);
}

function levelWords(levels: number[]): string {
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  return lowest === highest ? `level ${lowest}` : `levels ${lowest}–${highest}`;
}

export function PartyChoice({ party }: { party: ChosenParty }): ReactElement {
  const { gauge } = useCampaign().rules;
  const { levels, hasHeroes, trial, setTrial } = party;
  const asTonight = { size: Math.min(levels.length, LARGEST_SIZE), level: Math.max(...levels) };

  return (
    <div className="text-soft flex min-h-7 flex-wrap items-center gap-x-1.5 gap-y-1 text-[13px]">
      {!hasHeroes && <p className="w-full">No heroes are present yet, so it is built for:</p>}
      {trial ? (
        <Select
          aria-label="Party size"
          value={trial.size}
          onChange={({ target }) => setTrial({ ...trial, size: Number(target.value) })}
          className="min-h-7! px-1.5! py-0!"
        >
          {upTo(LARGEST_SIZE).map((size) => (
            <option key={size} value={size}>
              {counted(size, 'hero', 'heroes')}
            </option>
          ))}
        </Select>
      ) : (
        <p>
          Tonight: {counted(levels.length, 'hero', 'heroes')}
          {gauge && `, ${levelWords(levels)}`}
        </p>
      )}
      {trial && gauge && (
        <Select
          aria-label="Party level"
          value={trial.level}
          onChange={({ target }) => setTrial({ ...trial, level: Number(target.value) })}
          className="min-h-7! px-1.5! py-0!"
        >
          {upTo(gauge.highestLevel).map((level) => (
            <option key={level} value={level}>
              of level {level}
            </option>
          ))}
        </Select>
      )}
      {hasHeroes && (
        <button
          type="button"
          onClick={() => setTrial(trial ? null : asTonight)}
          className="named hover:text-ink ml-auto min-h-6"
        >
          {trial ? 'Back to tonight’s' : 'Try another party'}
        </button>
      )}
    </div>
  );
}
