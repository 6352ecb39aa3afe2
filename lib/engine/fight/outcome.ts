import { actorsIn, isAway, isOut, type Table } from '../actors';
import type { Fight } from '../state/fight';

/** Every hero who is here has fallen. One who is only dying may yet get up. */
export function isLost(table: Table, fight: Fight): boolean {
  const heroes = actorsIn(table, fight).filter((actor) => actor.hero && !isAway(actor));
  return heroes.length > 0 && heroes.every(({ hero }) => hero?.fallen);
}

/** No foe is left fighting, and none is still to come. */
export function isWon(table: Table, fight: Fight): boolean {
  const foes = actorsIn(table, fight).filter(({ combatant }) => combatant?.side === 'foes');
  const isCleared = foes.length > 0 && foes.every(isOut) && fight.waves.length === 0;
  return isCleared && !isLost(table, fight);
}

/** Another turn could change nothing: no beaten foe may yet rise, or has a roll waiting. */
export function isDecided(table: Table, fight: Fight): boolean {
  if (fight.round === 0) return false;
  if (!isWon(table, fight)) return isLost(table, fight);
  const rollerIds = table.state.now.prompts.map(({ request }) => request.rollerId);
  return actorsIn(table, fight)
    .filter(({ combatant }) => combatant?.side === 'foes')
    .every((foe) => !rollerIds.includes(foe.id) && !table.rules.isYetToRise?.(foe));
}
