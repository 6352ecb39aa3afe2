import { diceRange, hasDice, rollDice, signed } from '@/lib/dice';
import { removeCondition } from '@/lib/engine/actor/conditions';
import { heal } from '@/lib/engine/actor/health';
import { findActor, isOut, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import { resourceOf, setResource } from '../actor-state';
import { percentUp } from '../percent';
import type { OddwaterPlay } from '../types';
import { battleOf } from './battle';
import { strike } from './damage';
import { tryStatus } from './effects';
import { notationOf } from './moves';
import type { Deed, TaskAt } from './tasks';

const ROLLED_FOR = { damage: 'damage', heal: 'healing', restore: 'roll' };

function restore(play: OddwaterPlay, target: Actor, amount: number, working: string[]): void {
  if (!target.hero) return tell(play, say`${target} has no mana or stamina to regain`);
  const { name, left, max } = resourceOf(target.hero);
  const after = Math.min(max, left + amount);
  setResource(target.hero, after);
  tell(play, say`${target} regains ${after - left} ${name}`, {
    working: [...working, `${left} → ${after}`],
  });
}

/** A roll that is typed is told in an entry of its own, apart from the attack that led to it. */
function creditFor(play: OddwaterPlay, { actorId, action }: Deed): string {
  const isNamedAlready = play.output.events.some(({ text }) =>
    text.some((part) => typeof part === 'object' && part.actorId === actorId),
  );
  const actor = findActor(play, actorId);
  return actor && !isNamedAlready ? ` from ${actor.name}'s ${action.name}` : '';
}

function damage(
  play: OddwaterPlay,
  deed: Deed,
  target: Actor,
  rolled: number,
  working: string[],
): void {
  const { action, multipliers } = deed;
  const amount = percentUp(rolled, ...multipliers.map(({ percent }) => percent));
  const factors = multipliers.map(({ name, percent }) => `× ${percent}% ${name}`).join(' ');
  strike(play, battleOf(play, deed.fightId).house, target, {
    parts: [
      {
        amount,
        element: action.element,
        isPhysical: action.kind === 'weapon',
        isLessenedByDefend: action.isLessenedByDefend,
      },
    ],
    credit: creditFor(play, deed),
    working: [...working, ...(factors ? [`${rolled} ${factors} → ${amount}`] : [])],
  });
}

function land(
  play: OddwaterPlay,
  deed: Deed,
  target: Actor,
  rolled: number,
  working: string[],
): void {
  const { effect, cures } = deed.action;
  const amount = Math.max(0, rolled);
  if (effect === 'damage') damage(play, deed, target, amount, working);
  if (effect === 'heal') heal(play, target, amount, working);
  if (effect === 'restore') restore(play, target, amount, working);
  for (const status of cures) removeCondition(play, target, status);
  if (!isOut(target)) tryStatus(play, deed, target);
}

export function resumeAmount(
  play: OddwaterPlay,
  task: TaskAt<'amount'>,
  roll: Omit<RollResult, 'face'>,
): void {
  const standing = task.targetIds
    .flatMap((id) => findActor(play, id) ?? [])
    .filter((target) => !isOut(target));
  const working = [...task.working, roll.working];
  for (const target of standing) land(play, task.deed, target, roll.total, working);
}

/** The dice are rolled once for all the targets. */
export function takeEffect(
  play: OddwaterPlay,
  deed: Deed,
  targets: Actor[],
  working: string[],
  rolled?: number | 'app',
): void {
  const { action, actorId, dice } = deed;
  if (action.effect === 'none') {
    for (const target of targets) land(play, deed, target, 0, working);
    return;
  }
  const task: TaskAt<'amount'> = {
    step: 'amount',
    deed,
    targetIds: targets.map(({ id }) => id),
    working,
  };
  const notation = notationOf(deed);
  if (typeof rolled === 'number') {
    return resumeAmount(play, task, { total: rolled, working: `${rolled}, typed in` });
  }
  if (rolled === 'app' || !hasDice(dice)) {
    return resumeAmount(play, task, rollDice(notation, play.dice));
  }
  play.ask(
    { rollerId: actorId, purpose: `${action.name} ${ROLLED_FOR[action.effect]}`, notation },
    task,
  );
}

/** After a natural 20 the dice show their maximum, so there is nothing to roll. */
export function takeFullEffect(
  play: OddwaterPlay,
  deed: Deed,
  target: Actor,
  working: string[],
): void {
  const { max } = diceRange(deed.dice);
  const total = max + deed.bonus;
  const sum = `${deed.dice} at its maximum (${max}) ${signed(deed.bonus)} = ${total}`;
  land(play, deed, target, total, [...working, sum]);
}
