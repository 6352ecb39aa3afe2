import { hasDice, rollDice, seededDice } from '@/lib/dice';
import { findActor } from '@/lib/engine/actors';
import type { RollResult } from '@/lib/engine/rolls';
import type { RollRequest } from '@/lib/engine/state/prompt';
import { whoOf } from '@/lib/engine/words';
import type { FifthPlay } from '../types';
import { strikeOf, whichOf, type Deed } from './deed';
import { withWords } from './edge';
import { landEffect, landHit } from './land';
import { askOnce, goOnTo, markOf } from './latest';
import type { TaskOf } from './tasks';

type AmountTask = TaskOf<'amount'>;

/** "2d8+3" for "1d8+3". Only the spelling is wanted, so the table's own dice are not drawn on. */
function doubled(dice: string): string {
  return rollDice(dice, seededDice(0), { critical: true }).notation;
}

function requestFor(
  play: FifthPlay,
  task: AmountTask,
  part: AmountTask['toRoll'][number],
): RollRequest {
  const { deed, cause, boosts, rolled } = task;
  const { move, targetIds } = strikeOf(deed, task.strike);
  const critical = cause === 'critical';
  const what = part.type ? `${move.name} ${part.type} damage` : `${move.name} HP`;
  const who = whoOf(targetIds.flatMap((id) => findActor(play, id) ?? []));
  const which = whichOf(deed, task.strike);
  const aim = which && who ? `${which}, at ${who}` : which;
  const purpose = what + aim + (critical ? ', critical' : '') + withWords('normal', boosts);
  const notation = critical ? doubled(part.dice) : part.dice;
  const request = { rollerId: deed.actorId, purpose, notation };
  if (deed.kind !== 'aside' || rolled.parts.length > 0) return request;
  return {
    ...request,
    purpose: `${purpose} to ${who}`,
    offer: { accept: 'Roll it', decline: 'Skip' },
  };
}

function land(play: FifthPlay, task: AmountTask): void {
  const { deed, strike, cause } = task;
  const { save } = strikeOf(deed, strike).move;
  if (cause === 'effect' || cause === 'rider') landEffect(play, task);
  else if (landHit(play, task) && save) return rollAmounts(play, task, 'rider', save.damage ?? []);
  goOnTo(play, deed, strike + 1);
}

function carryOn(play: FifthPlay, task: AmountTask): void {
  const { deed, strike, cause, rolled } = task;
  const [part] = task.toRoll;
  if (!part) return land(play, task);

  const isFirst = cause === 'effect' && strike === 0 && rolled.parts.length === 0;
  if (isFirst && deed.total !== undefined) {
    return resumeAmount(play, task, {
      total: deed.total,
      face: null,
      working: `${deed.total}, typed in`,
    });
  }
  // An aside waits for the GM even when there is nothing to roll.
  if (!hasDice(part.dice) && !(isFirst && deed.kind === 'aside')) {
    const { total } = rollDice(part.dice, play.dice);
    return resumeAmount(play, task, { total, face: null, working: String(total) });
  }
  const mark = markOf(deed, cause, strike, rolled.parts.length);
  askOnce(play, requestFor(play, task, part), { ...task, mark });
}

/** Rolls each part in turn, once for all the targets, and then applies it. */
export function rollAmounts(
  play: FifthPlay,
  { deed, strike }: { deed: Deed; strike: number },
  cause: AmountTask['cause'],
  toRoll: AmountTask['toRoll'],
  boosts: string[] = [],
): void {
  const rolled = { parts: [], working: [] };
  carryOn(play, { step: 'amount', deed, strike, cause, toRoll, rolled, boosts });
}

export function resumeAmount(play: FifthPlay, task: AmountTask, roll: RollResult): void {
  const [part, ...toRoll] = task.toRoll;
  if (!part) return;
  const hasOthers = toRoll.length + task.rolled.parts.length > 0;
  const rolled = {
    parts: [...task.rolled.parts, { amount: Math.max(roll.total, 0), type: part.type }],
    working: [...task.rolled.working, hasOthers ? `${part.type}: ${roll.working}` : roll.working],
  };
  carryOn(play, { ...task, toRoll, rolled });
}
