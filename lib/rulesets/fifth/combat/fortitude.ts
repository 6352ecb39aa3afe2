import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import { splitActionName } from '../describe';
import { traitsOf } from '../stats';
import type { FifthPlay } from '../types';
import { askSave } from './ask-save';
import { defeatCreature } from './defeat-creature';
import type { Mark } from './tasks';

/**
 * Undead Fortitude. The creature stands at 1 HP while its save waits, so that nobody is told of a
 * defeat that may not come. Damage meanwhile, as from the next dart, takes a save of its own.
 */

const BASE_DC = 5;

export interface Felling {
  damage: number;
  types: readonly string[];
  critical: boolean;
  mark: Mark | undefined;
}

/** What becomes of a creature that damage has brought to 0 HP. */
export function fell(play: FifthPlay, target: Actor, felling: Felling): void {
  const { damage, types, critical, mark } = felling;
  const trait = traitsOf(target).find(({ grants }) => grants === 'undeadFortitude');
  if (!trait || target.combatant?.standing === 'defeated') return defeatCreature(play, target);

  const against = splitActionName(trait.name).title;
  if (critical || types.includes('radiant')) {
    const cause = critical ? 'a critical hit' : 'radiant damage';
    tell(play, say`${target}'s ${against} is no help against ${cause}`);
    return defeatCreature(play, target);
  }
  target.vitals.hp = 1;
  askSave(play, target, {
    against,
    ability: 'con',
    dc: BASE_DC + damage,
    stake: { kind: 'fortitude' },
    ...(mark && { mark: { ...mark, key: `${mark.key}:fortitude` } }),
  });
}

export function settleFortitude(play: FifthPlay, target: Actor, saved: boolean): void {
  if (saved) {
    tell(play, say`${target} is left with ${target.vitals.hp} HP`);
    return announce(play, say`${target} will not fall!`);
  }
  target.vitals.hp = 0;
  defeatCreature(play, target);
}
