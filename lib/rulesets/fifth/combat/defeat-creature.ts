import { defeat } from '@/lib/engine/actor/health';
import type { Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { titleOf } from '../guards/guarding';
import { traitsOf } from '../stats';
import type { FifthPlay } from '../types';

export function defeatCreature(play: FifthPlay, target: Actor): void {
  if (target.combatant?.standing === 'defeated') return;
  defeat(play, target);
  for (const trait of traitsOf(target).filter(({ cue }) => cue === 'death')) {
    tell(play, say`Remember ${target}'s ${titleOf(trait)}`, { working: [trait.text] });
  }
}
