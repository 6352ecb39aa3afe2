'use client';

import type { ReactElement } from 'react';
import { CreatureName } from '@/components/table/creature-name';
import { listOf } from '@/lib/engine/words';
import { ABILITIES, shortAbilityName, type Creature } from '@/lib/rulesets/fifth/creature';
import { formatCr } from '@/lib/rulesets/fifth/experience';
import type { HeroSheet } from '@/lib/rulesets/fifth/hero';
import { IMPROVISED } from '@/lib/rulesets/fifth/improvise';
import { AbilityRow } from '../ability-row';
import { D20Roll } from '../d20-roll';

export function CreatureNumbers({ block, name }: { block: Creature; name: string }): ReactElement {
  if (block.source === IMPROVISED) {
    return (
      <p className="text-soft">
        Made up on the spot. Roll for it with <D20Roll bonus={0} label={name} />, and type its
        damage.
      </p>
    );
  }
  const isRenamed = !name.startsWith(block.name);
  return (
    <>
      <p className="text-soft">
        {block.size} {block.type}, CR {formatCr(block.cr)} · {isRenamed && 'as '}
        <CreatureName creatureId={block.id}>
          {isRenamed ? block.name.toLowerCase() : 'stat block'}
        </CreatureName>
      </p>
      <AbilityRow creature={block} name={name} saves />
    </>
  );
}

export function HeroNumbers({ sheet, name }: { sheet: HeroSheet; name: string }): ReactElement {
  const { level, calling, passivePerception, saves, resistances } = sheet;
  const kind = [`Level ${level}`, calling, `passive Perception ${passivePerception}`];
  return (
    <>
      <p className="text-soft">{kind.filter(Boolean).join(' · ')}</p>
      {Object.keys(saves).length > 0 && (
        <div
          role="group"
          aria-label="Saves"
          className="flex justify-between border-y px-1.5 py-2 text-center"
        >
          {ABILITIES.map((ability) => (
            <div key={ability}>
              <p className="label tracking-normal!">
                {shortAbilityName(ability)}
                <span className="block text-[9px]">save</span>
              </p>
              <D20Roll
                bonus={saves[ability] ?? 0}
                label={`${name}: ${shortAbilityName(ability)} save`}
              />
            </div>
          ))}
        </div>
      )}
      {resistances.length > 0 && <p className="text-soft">Resists {listOf(resistances)}.</p>}
    </>
  );
}
