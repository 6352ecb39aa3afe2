'use client';

import { useState, type ReactElement } from 'react';
import type { Hands } from '@/components/rulesets/tracker-panels';
import { useTable } from '@/lib/client/use-table';
import type { Actor, Table } from '@/lib/engine/actors';
import { inMobs, mobKeyOf } from '@/lib/engine/fight/mobs';
import type { Fight } from '@/lib/engine/state/fight';
import { attacksOf, opponentsOf, SIDES, yetToAct } from '@/lib/rulesets/whitebox/combat/fighters';
import { moraleDue, sidesDueMorale } from '@/lib/rulesets/whitebox/combat/morale';
import { MobAttackRow, USUAL_WAY, type MobWay } from './mob-attack-row';
import { MoraleOffer } from './morale-offer';
import { QuickRolls } from './quick-rolls';

/** More would crowd out the order. The rest take their places as these strike. */
const MOST_MOBS = 3;

function mobsReady(table: Table, fight: Fight): { first: Actor; ready: Actor[] }[] {
  const side = SIDES.find((each) => each === fight.turn);
  return inMobs(side ? yetToAct(table, side) : [], (actor) => actor).flatMap((ready) => {
    const [first, second] = ready;
    if (!first || !second) return [];
    const canStrike = attacksOf(table, first).length > 0 && opponentsOf(table, first).length > 0;
    return canStrike ? [{ first, ready }] : [];
  });
}

export function FightFoot({ fight }: { fight: Fight; hands: Hands }): ReactElement {
  const mobs = mobsReady(useTable(), fight).slice(0, MOST_MOBS);
  const [ways, setWays] = useState<ReadonlyMap<string, MobWay>>(new Map());

  return (
    <div className="grid grid-cols-1 gap-1.5">
      {sidesDueMorale(fight).map((side, place) => (
        <MoraleOffer key={side} side={side} causes={moraleDue(fight, side)} hasKey={place === 0} />
      ))}
      {mobs.map((mob, place) => {
        const key = mobKeyOf(mob.first);
        return (
          <MobAttackRow
            key={key}
            {...mob}
            way={ways.get(key) ?? USUAL_WAY}
            hasKey={place === 0}
            onChange={(way) => setWays(new Map(ways).set(key, way))}
          />
        );
      })}
      <QuickRolls isMoraleDue={sidesDueMorale(fight).length > 0} />
    </div>
  );
}
