import { revealByActing } from '@/lib/engine/actor/set-by-hand';
import { findActor, isOut, requireActor, type Actor } from '@/lib/engine/actors';
import { say, type Phrase } from '@/lib/engine/events';
import { announce, tell } from '@/lib/engine/play';
import { ordinal, whoOf } from '@/lib/engine/words';
import { spend } from '../counters';
import { applyEffect } from '../effects/apply-effect';
import { endConcentration, startConcentration } from '../effects/concentration';
import { spellNamed } from '../spells/spell-book';
import { bringSummons } from '../summons';
import type { FifthPlay } from '../types';
import { endEffectsOn } from './after-damage';
import { rollAmounts } from './amounts';
import { attack } from './attack';
import { isAmended, strikeOf, type Deed } from './deed';
import { goOnTo } from './latest';
import { noteTaken } from './offers';
import { payForReaction } from './reaction-cost';
import { raiseShield } from './shield';
import type { TaskOf } from './tasks';
import { wardsOff } from './wards';

function opening(play: FifthPlay, actor: Actor, deed: Deed): Phrase {
  const ids = new Set(deed.strikes.flatMap(({ targetIds }) => targetIds));
  const targets = [...ids].flatMap((id) => findActor(play, id) ?? []);
  const on = targets.some(({ id }) => id !== actor.id) ? ` on ${whoOf(targets)}` : '';
  const { slot = 0, spell = '' } = deed.casting ?? {};
  const raised = slot > (spellNamed(spell)?.level ?? 0) ? ` at ${ordinal(slot)} level` : '';
  return say`${actor} ${deed.kind === 'spell' ? 'casts' : 'uses'} ${deed.name}${raised}${on}`;
}

function keepUp(play: FifthPlay, actor: Actor, deed: Deed): void {
  const { id: key, name, concentration, casting, keeps, sustainedBy } = deed;
  if (concentration) {
    const { lasts, endsWithLast } = concentration;
    startConcentration(
      play,
      actor,
      { name, lasts },
      { key, endsWithLast, ...(casting && { casting }) },
    );
  }
  if (!keeps) return;
  applyEffect(play, actor, keeps, actor, {
    magical: true,
    ...(sustainedBy ? { sustainedBy } : { casting }),
  });
}

/** Plays a deed from its start. A reaction plays it again, so nothing here may refuse. */
export function perform(play: FifthPlay, deed: Deed): void {
  const actor = requireActor(play, deed.actorId);
  revealByActing(play, actor);
  noteTaken(play, actor, deed);
  for (const reaction of deed.reactions) payForReaction(play, deed, reaction);

  const working = deed.costs.map(({ key, amount }) => spend(actor, key, amount)).filter(Boolean);
  const attacks = deed.strikes.some(({ move }) => move.toHit !== undefined);
  // An attack's own line says who made it, and with what.
  const quiet = attacks && working.length === 0 && deed.kind === 'action';
  tell(play, opening(play, actor, deed), { working, quiet });
  if (deed.kind === 'spell') announce(play, say`${actor} casts a spell.`);
  if (deed.kind === 'spell' && !attacks) endEffectsOn(play, actor, 'acting');
  if (deed.concentration) endConcentration(play, actor);

  if (isAmended(deed, 'counter')) {
    // No blow lands now, but a shield that was paid for still goes up.
    for (const { blow, reactorId } of deed.reactions.filter(({ kind }) => kind === 'shield')) {
      const reactor = findActor(play, reactorId);
      if (reactor && blow) raiseShield(play, deed, blow, reactor);
    }
    tell(play, say`${deed.name} is countered`);
    return announce(play, say`${actor} is countered!`);
  }
  keepUp(play, actor, deed);
  bringSummons(play, actor, deed);
  goOnTo(play, deed, 0);
}

export function beginStrike(play: FifthPlay, task: TaskOf<'strike'>): void {
  const { deed, strike } = task;
  const { move, targetIds, sparesTheFallen } = strikeOf(deed, strike);
  const target = findActor(play, targetIds[0] ?? '');
  const isDown = target && sparesTheFallen && (isOut(target) || target.vitals.hp === 0);
  const actor = findActor(play, deed.actorId);
  if (!actor) return;

  if (move.toHit === undefined) {
    const hp = move.heal ?? move.tempHp ?? move.pool;
    return rollAmounts(play, task, 'effect', move.damage ?? (hp ? [{ dice: hp, type: null }] : []));
  }
  if (target && wardsOff(play, deed, target)) {
    endEffectsOn(play, actor, 'acting');
    return goOnTo(play, deed, strike + 1);
  }
  if (target && !isDown) return attack(play, task, target);
  tell(
    play,
    target
      ? say`${target} is down, so ${move.name} is held back`
      : say`${move.name} has lost its target`,
  );
  goOnTo(play, deed, strike + 1);
}
