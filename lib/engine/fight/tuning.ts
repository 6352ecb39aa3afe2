import { actorsIn, type Table } from '../actors';
import type { Play } from '../play';
import { everyCreatureOf, type CreatureCombatant, type Fight } from '../state/fight';
import { rebuildOrder } from './order';

/** Undefined under rules that tune nothing. */
export function tuningOf(table: Table, fight: Fight): unknown {
  return fight.tuning === undefined ? undefined : table.frozen(fight.tuning);
}

/** A stat block as it stands in this fight. */
export function fielded(play: Play, fight: Fight, block: unknown): unknown {
  const tuning = tuningOf(play, fight);
  return tuning === undefined ? block : (play.rules.field?.(block, tuning) ?? block);
}

/** A maximum that the GM set by hand stands, and so does damage already taken. */
function fieldAgain(play: Play, fight: Fight, creature: CreatureCombatant): void {
  const before = play.frozen(creature.block);
  const block = fielded(play, fight, before);
  creature.block = play.freeze(block);
  if (creature.maxHp !== play.rules.describeCreature(before).maxHp) return;

  const { maxHp } = play.rules.describeCreature(block);
  const { vitals } = creature;
  if (vitals.hp > 0) vitals.hp = Math.max(1, vitals.hp + maxHp - creature.maxHp);
  creature.maxHp = maxHp;
}

/**
 * Has the rules settle what a fight is played by, and freezes that. A fight that is set up by hand
 * is tuned twice: as it opens, and for good as it begins.
 */
export function tuneFight(play: Play, fight: Fight, terms: object, begins: boolean): void {
  const tuning = play.rules.tune?.(play, terms, begins);
  if (tuning === undefined) return;
  fight.tuning = play.freeze(tuning);
  for (const creature of everyCreatureOf(fight)) fieldAgain(play, fight, creature);

  const waiting = actorsIn(play, fight);
  if (waiting.length === 0) return;
  const entrants = waiting.map((actor) => {
    const typed = actor.combatant?.keepsInitiative ? actor.combatant.initiative : null;
    return { actors: [actor], typed, surprised: false };
  });
  play.rules.enter(play, entrants);
  rebuildOrder(play, fight);
}
