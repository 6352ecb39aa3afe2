import { withBonus } from '@/lib/dice';
import { removeCondition } from '@/lib/engine/actor/conditions';
import { hasCondition, requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { CONCENTRATING, INCAPACITATING } from '../conditions';
import { concentrationDc } from '../damage';
import { saveBonus } from '../stats';
import type { FifthPlay } from '../types';
import type { ConcentrationTask } from './tasks';

export function endConcentration(play: FifthPlay, actor: Actor): void {
  removeCondition(play, actor, CONCENTRATING);
}

export function testConcentration(play: FifthPlay, actor: Actor, damage: number): void {
  const dc = concentrationDc(damage);
  if (dc === null || !hasCondition(actor, CONCENTRATING)) return;
  if (actor.vitals.hp === 0) return endConcentration(play, actor);
  play.ask(
    {
      rollerId: actor.id,
      purpose: `Con save to keep concentrating, DC ${dc}`,
      notation: withBonus('d20', saveBonus(play.statsOf(actor), 'con')),
    },
    { step: 'concentration', actorId: actor.id, dc },
  );
}

export function resumeConcentration(
  play: FifthPlay,
  { actorId, dc }: ConcentrationTask,
  { total, working }: RollResult,
): void {
  const actor = requireActor(play, actorId);
  const holds = total >= dc;
  tell(play, say`${actor} ${holds ? 'keeps' : 'loses'} concentration`, {
    working: [`${working} vs DC ${dc}`],
  });
  if (!holds) endConcentration(play, actor);
}

export function endConcentrationIfHelpless(play: FifthPlay, actor: Actor, gained: string): void {
  if (INCAPACITATING.includes(gained)) endConcentration(play, actor);
}
