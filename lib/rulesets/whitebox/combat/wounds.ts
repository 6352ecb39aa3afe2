import { defeat, loseHp } from '@/lib/engine/actor/health';
import { everyoneWith, isOut, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { sumOf } from '@/lib/engine/numbers';
import { announce, tell, type Play } from '@/lib/engine/play';
import type { Harm } from '@/lib/engine/rule-set';
import { activeFight } from '@/lib/engine/state/table-state';
import { isAlive } from './fighters';
import { isTied } from './notes';

/** Both sides strike at once in a tied round, so nobody in it falls before it ends. */
function mayFightOn(play: Play, actor: Actor): boolean {
  return isTied(activeFight(play.state)) && actor.combatant !== null && !isOut(actor);
}

function hasYetToFall({ vitals, hero, combatant }: Actor): boolean {
  return vitals.hp === 0 && (hero ? !hero.fallen : combatant?.standing !== 'defeated');
}

export function fellTheSlain(play: Play, actors: readonly Actor[]): void {
  for (const actor of actors.filter(hasYetToFall)) defeat(play, actor);
}

/** However someone came to 0 HP, they are dead unless a tie keeps them up. */
export function settleDeaths(play: Play): void {
  const slain = everyoneWith(play, activeFight(play.state)).filter(hasYetToFall);
  for (const actor of slain) if (!mayFightOn(play, actor)) defeat(play, actor);
}

/** For someone who has just lost their last HP. */
export function slay(play: Play, actor: Actor): void {
  if (!mayFightOn(play, actor)) return fellTheSlain(play, [actor]);
  tell(play, say`${actor} is slain, and falls as this tied round ends`);
  announce(play, say`${actor} takes a mortal wound.`);
}

export function wound(play: Play, target: Actor, amount: number, working: string[]): void {
  const wasAlive = isAlive(target);
  const lost = loseHp(target, amount);
  tell(play, say`${target} takes ${amount} damage`, { working: [...working, lost.working] });
  if (wasAlive && target.vitals.hp === 0) slay(play, target);
}

export function harm(play: Play, target: Actor, { parts, working }: Harm): void {
  const total = sumOf(parts, ({ amount, halved }) => (halved ? Math.floor(amount / 2) : amount));
  const isHalved = parts.some(({ halved }) => halved);
  wound(play, target, total, isHalved ? [...working, 'halved'] : working);
}
