import { hasDice, rollDice } from '@/lib/dice';
import { removeCondition } from '@/lib/engine/actor/conditions';
import { heal } from '@/lib/engine/actor/health';
import { findActor, isOut, requireActor, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { announce, requireFight, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { activeSlot, type Slot } from '@/lib/engine/state/fight';
import { note, readCreature, stateOf } from '../actor-state';
import type { House } from '../house';
import { foeNumbers } from '../scaling';
import type { StatusName } from '../statuses';
import { tuningIn } from '../tuning';
import type { OddwaterPlay } from '../types';
import { battleOf } from './battle';
import { asPlayersKnow, borneBy, whyTurnIsLost } from './bearing';
import { wound } from './damage';
import { dueOn, planTurn } from './plan';
import type { TaskAt, Tick } from './tasks';

type TurnStart = TaskAt<'turnStart'>;

function ticksOf(actor: Actor, house: House): Tick[] {
  const borne = borneBy(actor, house);
  const diceOf = (status: StatusName): string =>
    borne.find(({ name }) => name === status)?.dice ?? '';
  const regeneration = actor.hero ? 0 : foeNumbers(readCreature(actor.stats)).regeneration;
  return [
    { name: 'Burning', dice: diceOf('Burning'), heals: false },
    { name: 'Regeneration', dice: regeneration > 0 ? String(regeneration) : '', heals: true },
    { name: 'Poison', dice: diceOf('Poison'), heals: false },
    { name: 'Briar Balm', dice: diceOf('Briar Balm'), heals: true },
  ].filter(({ dice }) => dice !== '');
}

function freeIfCaptorIsGone(play: OddwaterPlay, actor: Actor): void {
  const captorId = actor.vitals.conditions.find(({ name }) => name === 'Captive')?.sourceId;
  if (captorId === undefined) return;
  const captor = findActor(play, captorId);
  if (!captor || isOut(captor)) removeCondition(play, actor, 'Captive');
}

/** Captivity and lost turns come last, and then a creature's proposal. */
function settleTurn(play: OddwaterPlay, actor: Actor): void {
  freeIfCaptorIsGone(play, actor);
  const hold = whyTurnIsLost(actor);
  const creature = actor.hero ? null : readCreature(actor.stats);
  const { turns, hasActed } = stateOf(actor);
  if (hold) {
    const missed = creature && dueOn(creature, turns);
    const working = missed ? [`${missed.name} was due, and is not made up`] : [];
    tell(play, say`${actor} ${hold}, and loses the turn`, { working });
    if (whyTurnIsLost(asPlayersKnow(actor))) announce(play, say`${actor} loses the turn.`);
  } else if (creature && !hasActed) {
    note(actor, { plan: planTurn(creature, turns, play.dice) });
  }
}

/** Death at one step stops all that follow, the healing included. */
function goOn(play: OddwaterPlay, task: TurnStart): void {
  const actor = findActor(play, task.actorId);
  const { fight } = battleOf(play, task.fightId);
  if (!fight || !actor || isOut(actor)) return;
  const [tick] = task.ticks;
  if (!tick) {
    if (activeSlot(fight)?.members.includes(actor.id)) settleTurn(play, actor);
  } else if (tick.heals && actor.vitals.hp >= actor.maxHp) {
    skipTick(play, task);
  } else if (hasDice(tick.dice)) {
    play.ask({ rollerId: actor.id, purpose: tick.name, notation: tick.dice, byGm: true }, task);
  } else {
    resumeTick(play, task, rollDice(tick.dice, play.dice));
  }
}

export function skipTick(play: OddwaterPlay, task: TurnStart): void {
  goOn(play, { ...task, ticks: task.ticks.slice(1) });
}

export function resumeTick(
  play: OddwaterPlay,
  task: TurnStart,
  roll: Omit<RollResult, 'face'>,
): void {
  const actor = findActor(play, task.actorId);
  const [tick] = task.ticks;
  if (!actor || !tick || isOut(actor)) return;
  const amount = Math.max(0, roll.total);
  const working = [`${tick.name}: ${roll.working}`];
  if (tick.heals) heal(play, actor, amount, working);
  else wound(play, actor, amount, `from ${tick.name}`, working);
  skipTick(play, task);
}

export function turnStarts(play: OddwaterPlay, { members }: Slot): void {
  const fight = requireFight(play);
  const { house } = tuningIn(play, fight);
  for (const actorId of members) {
    const actor = requireActor(play, actorId);
    if (!actor.hero) note(actor, { turns: stateOf(actor).turns + 1, plan: [] });
    if (stateOf(actor).hasActed) note(actor, { hasActed: false });
    goOn(play, { step: 'turnStart', actorId, fightId: fight.id, ticks: ticksOf(actor, house) });
  }
}
