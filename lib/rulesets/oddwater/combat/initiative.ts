import { rollDice } from '@/lib/dice';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { requireFight, tell } from '@/lib/engine/play';
import type { Entrants } from '@/lib/engine/rule-set';
import type { Marker, Slot } from '@/lib/engine/state/fight';
import type { Side } from '@/lib/prep/records/planned-fight';
import { statsOf } from '../actor-state';
import { foeNumbers } from '../scaling';
import { tuningIn, type Terms } from '../tuning';
import type { OddwaterPlay } from '../types';
import { timeStatuses } from './durations';

export type SideRolls = Record<Side, number>;

export interface Contender {
  adjusted: number;
  base: number;
  isHero: boolean;
}

/** The higher side adds the difference. A tie adds nothing. */
export function sideBonus(rolls: SideRolls | null, side: Side): number {
  return rolls ? rolls[side] - Math.min(rolls.party, rolls.foes) : 0;
}

/** The sort is stable, so those still level keep their roster order. */
export function inTurnOrder<Each extends Contender>(contenders: readonly Each[]): Each[] {
  return contenders.toSorted(
    (a, b) => b.adjusted - a.adjusted || b.base - a.base || Number(b.isHero) - Number(a.isHero),
  );
}

export function describeSideRolls(rolls: SideRolls): string {
  const lead = Math.abs(rolls.party - rolls.foes);
  const winner = rolls.party > rolls.foes ? 'the Company' : 'the foes';
  const outcome = lead === 0 ? 'a tie' : `+${lead} Initiative for ${winner}`;
  return `The Company rolls ${rolls.party} and the foes ${rolls.foes}: ${outcome}`;
}

export function rollSides(play: OddwaterPlay, { partyRoll, foesRoll }: Terms): SideRolls {
  const roll = (typed: number | null): { total: number; working: string } =>
    typed === null ? rollDice('2d6', play.dice) : { total: typed, working: `${typed}, typed in` };
  const [party, foes] = [roll(partyRoll), roll(foesRoll)];
  const rolls = { party: party.total, foes: foes.total };
  tell(play, say`${describeSideRolls(rolls)}`, {
    working: [`The Company: ${party.working}`, `The foes: ${foes.working}`],
  });
  return rolls;
}

function baseInitiative(actor: Actor): number {
  const stats = statsOf(actor);
  return stats.kind === 'hero' ? stats.sheet.initiative : foeNumbers(stats.block).initiative;
}

/** Nobody rolls on arriving: a latecomer has their side's bonus like the rest. */
export function enter(play: OddwaterPlay, entrants: Entrants[]): void {
  const fight = requireFight(play);
  const { sideRolls } = tuningIn(play, fight);
  for (const { actors, typed } of entrants) {
    for (const actor of actors) {
      const { combatant } = actor;
      if (!combatant) continue;
      combatant.initiative = typed ?? baseInitiative(actor) + sideBonus(sideRolls, combatant.side);
      timeStatuses(play, actor);
    }
  }
}

export function slots(_: OddwaterPlay, actors: Actor[], markers: Marker[]): Slot[] {
  return inTurnOrder([
    ...actors.map((actor) => ({
      slot: { id: actor.id, members: [actor.id] },
      adjusted: actor.combatant?.initiative ?? 0,
      base: baseInitiative(actor),
      isHero: actor.hero !== null,
    })),
    ...markers.map(({ id, initiative }) => ({
      slot: { id, members: [] },
      adjusted: initiative,
      base: Number.MIN_SAFE_INTEGER,
      isHero: false,
    })),
  ]).map(({ slot }) => slot);
}
