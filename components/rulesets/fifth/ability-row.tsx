import type { ReactElement } from 'react';
import { ABILITIES, abilityModifier, shortAbilityName } from '@/lib/rulesets/fifth/creature';
import type { Creature } from '@/lib/rulesets/fifth/creature';
import { D20Roll } from './d20-roll';

interface AbilityRowProps {
  creature: Creature;
  name?: string;
  /** Shows each score before its modifier. */
  scores?: boolean;
  /** Shows each save that differs from its modifier. */
  saves?: boolean;
}

export function AbilityRow({
  creature,
  name = creature.name,
  scores,
  saves,
}: AbilityRowProps): ReactElement {
  return (
    <dl className="grid grid-cols-6 border-y py-2 text-center tabular-nums">
      {ABILITIES.map((ability) => {
        const short = shortAbilityName(ability);
        const score = creature.abilities[ability];
        const modifier = abilityModifier(score);
        const save = saves ? creature.saves[ability] : undefined;
        return (
          <div key={ability}>
            <dt className="label">{short}</dt>
            <dd className="leading-6">
              {scores && <span className="text-soft mr-1">{score}</span>}
              <D20Roll bonus={modifier} label={`${name}: ${short} check`} />
            </dd>
            {save !== undefined && (
              <dd className="text-soft text-xs whitespace-nowrap">
                save <D20Roll bonus={save} label={`${name}: ${short} save`} />
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}
