import type { ReactElement } from 'react';
import { capitalised } from '@/lib/engine/words';
import { TIERS, type Tier } from '@/lib/rulesets/oddwater/tiers';
import type { TierStanding } from './standing';
import { TierMark } from './tier-track';

interface TierChoiceProps {
  tiers: readonly TierStanding[];
  chosen: Tier;
  onChoose(tier: Tier): void;
}

function figuresOf(tier: Tier): string {
  const { hpPercent, rewardPercent } = TIERS[tier];
  return `Foes’ HP ${hpPercent}% · rewards ${rewardPercent}%`;
}

/** A locked tier can be chosen too, since the GM may overrule the gate. */
export function TierChoice({ tiers, chosen, onChoose }: TierChoiceProps): ReactElement {
  return (
    <fieldset className="grid min-w-0 gap-1">
      <legend className="label mb-1">Tier</legend>
      {tiers.map(({ tier, stands }) => (
        <label
          key={tier}
          className="has-checked:border-amber has-checked:bg-raised hover:border-faint flex cursor-pointer items-center gap-2.5 rounded-lg border px-3 py-1.5"
        >
          <input
            type="radio"
            name="tier"
            checked={tier === chosen}
            onChange={() => onChoose(tier)}
            className="accent-amber size-4 shrink-0"
          />
          <b className="w-20 shrink-0">{TIERS[tier].name}</b>{' '}
          <span className="text-soft grow text-[13px] tabular-nums">{figuresOf(tier)}</span>{' '}
          <span className="text-soft flex items-center gap-1.5 text-[13px]">
            <TierMark stands={stands} />
            {capitalised(stands)}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
