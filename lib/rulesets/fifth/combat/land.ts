import { giveTempHp, heal } from '@/lib/engine/actor/health';
import { findActor, isOut, requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { sumOf } from '@/lib/engine/numbers';
import { announce, tell } from '@/lib/engine/play';
import { suffers } from '../conditions';
import type { Effect } from '../effect';
import { immunityTo, isImmune } from '../effects/apply-effect';
import { traitThat } from '../guards/guarding';
import { typeOf, whyUnaffected } from '../spells/unaffected';
import type { FifthPlay } from '../types';
import { askSave } from './ask-save';
import { blowKey, isAmended, strikeOf, type Deed } from './deed';
import { isDying, stabilise } from './dying';
import { harm } from './harm';
import { markOf, noteBlow } from './latest';
import { raiseShield } from './shield';
import { isSpared, leaveEffect } from './take-hold';
import type { Rolled, TaskOf } from './tasks';
import { wardsOff } from './wards';

type Landing = TaskOf<'amount'>;
type Dealt = { deed: Deed; strike: number; rolled: Rolled };

/** What the move's text says of someone whom this damage has brought to 0 HP. */
function followFall(play: FifthPlay, { deed, strike, rolled }: Dealt, fallen: Actor): void {
  const { name, atZero } = strikeOf(deed, strike).move;
  if (!atZero || (atZero.type && !rolled.parts.some(({ type }) => type === atZero.type))) return;
  tell(play, say`Remember what ${name} does to ${fallen} at 0 HP`, { working: [atZero.text] });
  if (atZero.stabilises && isDying(fallen)) stabilise(play, fallen);
}

/**
 * `how` tells one blow's two harms apart: its hit's, and what hangs on the save after it.
 * `evasion` names a trait that halves it though the save was failed.
 */
export function dealRolled(
  play: FifthPlay,
  at: Dealt,
  target: Actor,
  how: 'hit' | 'critical' | 'saved' | 'failed',
  evasion?: string,
): void {
  const { deed, strike, rolled } = at;
  const halved = how === 'saved' || evasion !== undefined;
  const parts = rolled.parts.map((part) => ({ ...part, halved }));
  const working = evasion ? [...rolled.working, evasion] : rolled.working;
  const magical = strikeOf(deed, strike).move.magical ?? false;
  const blow = blowKey(strike, target.id);
  const wasUp = target.vitals.hp > 0;
  const damage = harm(
    play,
    target,
    { parts, magical, critical: how === 'critical', working },
    {
      mark: markOf(deed, how === 'saved' || how === 'failed' ? 'afterSave' : 'afterHit', blow),
      isHalved: isAmended(deed, 'halve', blow),
    },
  );
  noteBlow(play, at, target.id, { damage });
  const after = requireActor(play, target.id);
  if (wasUp && after.vitals.hp === 0) followFall(play, at, after);
}

/** Returns whether the target is still there to make a save. */
export function landHit(play: FifthPlay, task: Landing): boolean {
  const { move, targetIds } = strikeOf(task.deed, task.strike);
  const target = findActor(play, targetIds[0] ?? '');
  if (!target) {
    tell(play, say`The target has left. ${move.name} deals nothing`);
    return false;
  }
  if (task.rolled.parts.length > 0) {
    dealRolled(play, task, target, task.cause === 'critical' ? 'critical' : 'hit');
  } else if (!move.save && !move.effect) {
    tell(play, say`${move.name} deals no damage. Its effect is yours to apply`);
  }
  leaveEffect(play, task, target, false);
  return !isOut(requireActor(play, target.id));
}

function callForSave(play: FifthPlay, task: Landing, target: Actor): void {
  const { deed, strike, rolled } = task;
  const { name, save, magical } = strikeOf(deed, strike).move;
  const source = findActor(play, deed.actorId);
  if (!save) return;
  if (save.thenImmune && source && isSpared(source, name, target)) {
    return tell(play, say`${target} is proof against ${name} today`);
  }
  const immunity = rolled.parts.length === 0 && save.effect && immunityTo(save.effect, target);
  if (immunity) return tell(play, say`${target} is immune to being ${immunity.toLowerCase()}`);

  noteBlow(play, task, target.id, {});
  // An aside with damage has had the GM's word already, when that was rolled.
  const when = save.when ?? (deed.kind === 'aside' && rolled.parts.length === 0 ? '' : undefined);
  askSave(
    play,
    target,
    {
      against: name,
      ability: save.ability,
      dc: save.dc,
      stake: { kind: 'blow', deed, strike, rolled },
      mark: markOf(deed, 'save', strike, target.id),
    },
    { magical, when },
  );
}

function isPastReach(target: Actor, effect: Effect | undefined): boolean {
  if (suffers(target, 'Unconscious') || (effect && immunityTo(effect, target))) return true;
  const isSleep = effect?.implies?.includes('Unconscious') ?? false;
  const isSleepless = traitThat(target, ({ sleepless }) => sleepless) !== undefined;
  return isSleep && (isSleepless || typeOf(target) === 'undead' || isImmune(target, 'Charmed'));
}

/** Sleep: lowest current HP first, for as long as the total covers them. */
function spendPool(play: FifthPlay, task: Landing, targets: Actor[], total: number): void {
  const { name, effect } = strikeOf(task.deed, task.strike).move;
  tell(play, say`${name} reaches ${total} HP`, { working: task.rolled.working });
  let left = total;
  for (const target of targets.toSorted((a, b) => a.vitals.hp - b.vitals.hp)) {
    if (wardsOff(play, task.deed, target)) continue;
    if (isPastReach(target, effect)) {
      tell(play, say`${target} is not affected`);
    } else if (target.vitals.hp > left) {
      tell(play, say`${target} has ${target.vitals.hp} HP, and only ${left} are left`);
    } else {
      left -= target.vitals.hp;
      leaveEffect(play, task, target, false);
    }
  }
}

/** Mass heal: lowest current HP first, each taking only what they lack. */
function shareHealing(play: FifthPlay, task: Landing, targets: Actor[], total: number): void {
  const { deed } = task;
  let left = total;
  for (const target of targets.toSorted((a, b) => a.vitals.hp - b.vitals.hp)) {
    const proof = whyUnaffected(deed.casting?.spell, target);
    const before = target.vitals.hp;
    if (proof) tell(play, say`${deed.name} has no effect on ${target}`, { working: [proof] });
    else heal(play, target, left, [`${left} of ${total} left to share`]);
    left -= target.vitals.hp - before;
  }
}

function landPlainly(play: FifthPlay, task: Landing, target: Actor, total: number): void {
  const { deed, strike, rolled } = task;
  const { move } = strikeOf(deed, strike);
  if (move.damage) {
    noteBlow(play, task, target.id, { outcome: 'hit' });
    announce(play, say`${target} is hit.`);
    dealRolled(play, task, target, 'hit');
  } else if (move.heal) {
    heal(play, target, total, rolled.working);
  } else if (move.tempHp) {
    giveTempHp(play, target, total, rolled.working);
  }
  if (deed.stabilises && isDying(target)) stabilise(play, target);
  leaveEffect(play, task, target, false);
}

/** Whatever has no attack roll, and whatever hangs on a save after a hit. */
export function landEffect(play: FifthPlay, task: Landing): void {
  const { deed, strike, rolled } = task;
  const { move, targetIds } = strikeOf(deed, strike);
  const total = sumOf(rolled.parts, ({ amount }) => amount);
  const present = targetIds.flatMap((id) => findActor(play, id) ?? []);
  if (move.pool) return spendPool(play, task, present, total);
  if (move.sharesHealing) return shareHealing(play, task, present, total);

  const waitingBefore = play.state.now.prompts.length;
  for (const id of targetIds) {
    // Looked up one by one, since what befalls one may change the shape of the next.
    const target = findActor(play, id);
    if (target) raiseShield(play, deed, blowKey(strike, id), target);
    if (target && wardsOff(play, deed, target)) continue;
    const proof = target && whyUnaffected(deed.casting?.spell, target);
    if (!target) {
      tell(play, say`A target of ${move.name} has left`);
    } else if (proof) {
      tell(play, say`${move.name} has no effect on ${target}`, { working: [proof] });
    } else if (isAmended(deed, 'miss', blowKey(strike, id))) {
      noteBlow(play, task, id, { outcome: 'miss' });
      tell(play, say`${move.name} misses ${target}`, { working: ['foiled by a reaction'] });
    } else if (move.save) {
      callForSave(play, task, target);
    } else {
      landPlainly(play, task, target, total);
    }
  }
  // The GM calls the damage out while the players are still rolling their saves.
  const isAwaited = play.state.now.prompts.length > waitingBefore;
  if (move.save && isAwaited && total > 0) {
    tell(play, say`${move.name} deals ${total} on a failure`, { working: rolled.working });
  }
}
