import { everyoneWith, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { admit } from '@/lib/engine/fight/arrivals';
import { describeGroups } from '@/lib/engine/fight/describe-groups';
import { libraryBlock, makeCreatures } from '@/lib/engine/fight/recruits';
import { ensureTurn } from '@/lib/engine/fight/turns';
import { requireFight, tell, type Play } from '@/lib/engine/play';
import type { Deed } from './combat/deed';
import { isConcentratingOn } from './effects/concentration';
import { memoryOf, remember } from './memory';
import type { FifthPlay } from './types';

export function bringSummons(
  play: FifthPlay,
  summoner: Actor,
  { summons, sustainedBy }: Deed,
): void {
  if (!summons) return;
  const { creatureId, count, initiative, turnsHostile } = summons;
  const fight = requireFight(play);
  const side = summoner.combatant?.side ?? 'party';
  // Their coming would tell players that someone unseen had called them.
  const visibility = summoner.combatant?.visibility === 'hidden' ? 'untilActs' : 'shown';
  const description = { name: '', alias: '', tactics: '', side, visibility } as const;
  const combatants = makeCreatures(play, fight, libraryBlock(play, creatureId), count, description);
  for (const creature of combatants) {
    creature.summoned = true;
    if (sustainedBy)
      remember(creature, { bound: { toId: summoner.id, key: sustainedBy, turnsHostile } });
  }
  tell(play, say`${summoner} summons ${describeGroups([combatants])}`);
  admit(play, fight, [{ combatants, typed: initiative }]);
  ensureTurn(play, fight);
}

/**
 * Called as soon as time has passed. A spell that has run its course was never broken, so what it
 * called goes quietly.
 */
export function lapseSummons(play: Play): void {
  for (const actor of play.state.fights.flatMap((fight) => everyoneWith(play, fight))) {
    const { bound } = memoryOf(actor);
    if (!bound?.turnsHostile || isConcentratingOn(play, bound.toId, bound.key)) continue;
    remember(actor, { bound: { ...bound, turnsHostile: false } });
  }
}
