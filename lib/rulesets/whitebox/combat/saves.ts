import { withBonus } from '@/lib/dice';
import { findActor, requireActors, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { PLAIN_SAVE_DC } from '@/lib/engine/own-save';
import { tell, type Play } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { whoOf } from '@/lib/engine/words';
import type { WhiteboxPlay } from '../types';
import { numbersOf } from './fighters';

export function checkTarget(roller: Actor, step: 'attempt' | 'save', dc: number): number {
  return step === 'save' ? numbersOf(roller).save + dc - PLAIN_SAVE_DC : dc;
}

export function askForSaves(play: WhiteboxPlay, actorIds: string[], bonus: number): string {
  const actors = requireActors(play, actorIds);
  for (const actor of actors) {
    const needs = numbersOf(actor).save;
    const request = {
      rollerId: actor.id,
      purpose: `save, needing ${needs}`,
      notation: withBonus('d20', bonus),
      face: { sides: 20, bonus },
      dc: needs,
    };
    play.ask(request, { step: 'save', actorId: actor.id, needs });
  }
  return `the save of ${whoOf(actors)}`;
}

export function resumeSave(play: Play, actorId: string, needs: number, roll: RollResult): void {
  const actor = findActor(play, actorId);
  if (!actor) return;
  const passed = roll.passed ?? roll.total >= needs;
  tell(play, say`${actor} ${passed ? 'saves' : 'fails the save'}`, {
    working: [`${roll.working} vs ${needs}`],
    outcome: { actorId, passed },
  });
}
