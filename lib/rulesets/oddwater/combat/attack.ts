import { signed, withBonus } from '@/lib/dice';
import { findActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { sumOf } from '@/lib/engine/numbers';
import { announce, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import type { House } from '../house';
import type { OddwaterPlay } from '../types';
import { armourOf, type Armour } from './armour';
import { battleOf } from './battle';
import { asPlayersKnow, borneBy } from './bearing';
import { takeEffect, takeFullEffect } from './land';
import type { Deed, TaskAt } from './tasks';

export type Verdict = 'CRITICAL' | 'HIT' | 'BLOCK' | 'MISS';

function verdictOf(
  { face, total }: Pick<RollResult, 'face' | 'total'>,
  armour: Omit<Armour, 'working'>,
): Verdict {
  if (face === 1) return 'MISS';
  if (face === 20) return 'CRITICAL';
  if (total >= armour.ac) return 'HIT';
  return total >= armour.unprotected ? 'BLOCK' : 'MISS';
}

/** What is added to the d20, and why: "+5 to hit, +2 Exposed, −2 Dazzled". */
export function attackBonus(
  house: House,
  toHit: number,
  actor: Actor,
  target: Actor,
): { bonus: number; terms: string } {
  const passing = [
    ...borneBy(target, house).map(({ name, exposure }) => ({ name, amount: exposure })),
    ...borneBy(actor, house).map(({ name, accuracyPenalty }) => ({
      name,
      amount: -accuracyPenalty,
    })),
  ].filter(({ amount }) => amount !== 0);
  const all = [{ name: 'to hit', amount: toHit }, ...passing];
  return {
    bonus: sumOf(all, ({ amount }) => amount),
    terms:
      passing.length > 0
        ? all.map(({ name, amount }) => `${signed(amount)} ${name}`).join(', ')
        : '',
  };
}

export function attack(
  play: OddwaterPlay,
  deed: Deed,
  toHit: number,
  actor: Actor,
  target: Actor,
): void {
  const { bonus, terms } = attackBonus(battleOf(play, deed.fightId).house, toHit, actor, target);
  const request = {
    rollerId: actor.id,
    purpose: `${deed.action.name} at ${target.name}`,
    notation: withBonus('d20', bonus),
    face: { sides: 20, bonus },
  };
  const armour = armourOf(play, target);
  const { ac, unprotected } = armourOf(play, asPlayersKnow(target));
  const seenArmour = { ac, unprotected };
  play.ask(request, { step: 'attack', deed, targetId: target.id, terms, armour, seenArmour });
}

export function resumeAttack(
  play: OddwaterPlay,
  { deed, targetId, terms, armour, seenArmour }: TaskAt<'attack'>,
  roll: RollResult,
): void {
  const actor = findActor(play, deed.actorId);
  const target = findActor(play, targetId);
  if (!actor || !target) return;

  const verdict = verdictOf(roll, armour);
  const outcome = roll.face === 1 ? 'MISS, a fumble' : verdict;
  const working = [`${roll.working} vs ${armour.working}`, ...(terms ? [terms] : [])];
  tell(play, say`${actor}'s ${deed.action.name} at ${target}: ${outcome}`, { working });
  // A block by something that players cannot see is, to them, a miss.
  const isSecretBlock = verdict === 'BLOCK' && verdictOf(roll, seenArmour) !== 'BLOCK';
  announce(play, say`${actor} attacks ${target}: ${isSecretBlock ? 'MISS' : outcome}.`);

  if (verdict === 'HIT') takeEffect(play, deed, [target], working);
  if (verdict === 'CRITICAL') takeFullEffect(play, deed, target, working);
}
