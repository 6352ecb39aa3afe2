import { heroActor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { FifthPlay } from './types';

export function longRest(play: FifthPlay): string {
  if (play.state.now.fightId !== null) refuse('End or pause the fight before resting.');
  tell(play, say`The party takes a long rest`);
  for (const hero of play.state.party.heroes.filter(({ fallen }) => !fallen)) {
    if (hero.vitals.hp === 0) {
      tell(play, say`${hero} needs at least 1 HP to gain from a rest`);
      continue;
    }
    hero.vitals.hp = heroActor(play, hero).maxHp;
    hero.vitals.tempHp = 0;
  }
  return 'the long rest';
}
