import { giveTempHp } from '@/lib/engine/actor/health';
import {
  actorsIn,
  findActor,
  isOut,
  requireActor,
  withConditions,
  type Actor,
} from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { newId, requireFight, tell } from '@/lib/engine/play';
import type { RollResult } from '@/lib/engine/rolls';
import type { Slot } from '@/lib/engine/state/fight';
import { counterOf, limitOf, refill, setSpent } from '../counters';
import { ACTION_LISTS, type Move } from '../creature';
import type { EachTurn } from '../effect';
import { effectsOn, notesOn, type Borne } from '../effects/borne';
import { actionsOf, statsOf } from '../stats';
import type { FifthPlay } from '../types';
import { askSave } from './ask-save';
import type { Deed } from './deed';
import { askDeathSave, isDying } from './dying';
import { goOnTo } from './latest';
import { offerRegeneration, offerToRise, passedOverAfter } from './regeneration';
import type { TaskOf } from './tasks';

function rollRecharges(play: FifthPlay, actor: Actor): void {
  for (const action of ACTION_LISTS.flatMap((list) => actionsOf(statsOf(actor), list))) {
    const from = action.recharge;
    const counter = from === undefined ? undefined : counterOf(actor, limitOf(action)?.key);
    if (from === undefined || counter?.left !== 0) continue;
    play.ask(
      {
        rollerId: actor.id,
        purpose: `${counter.name} recharges on ${from === 6 ? 6 : `${from}–6`}`,
        notation: 'd6',
        dc: from,
      },
      { step: 'recharge', actorId: actor.id, key: counter.key, from },
    );
  }
}

export function resumeRecharge(play: FifthPlay, task: TaskOf<'recharge'>, roll: RollResult): void {
  const actor = requireActor(play, task.actorId);
  const name = counterOf(actor, task.key)?.name ?? 'action';
  const recharges = roll.total >= task.from;
  if (recharges) setSpent(actor, task.key, 0);
  tell(play, say`${actor}'s ${name} ${recharges ? 'recharges' : 'does not recharge'}`, {
    working: [`${roll.working} vs ${task.from}`],
  });
}

function reaches({ whose }: EachTurn, bearer: Actor, actor: Actor): boolean {
  if (!whose) return bearer.id === actor.id;
  if (bearer.id === actor.id || isOut(bearer)) return false;
  return whose === 'anyone' || bearer.combatant?.side !== actor.combatant?.side;
}

function tick(
  play: FifthPlay,
  actor: Actor,
  bearer: Actor,
  { condition }: Borne,
  each: EachTurn,
): void {
  const { name, sourceId } = condition;
  const { ability, dc } = each.save ?? {};
  const save = ability && dc !== undefined ? { ability, dc, half: each.half ?? false } : undefined;
  const { magical = false } = notesOn(condition);
  if (each.tempHp && each.tempHp > actor.vitals.tempHp)
    giveTempHp(play, actor, each.tempHp, [name]);
  if (!each.damage && !each.whose) {
    const stake = { kind: 'shakeOff', condition: name } as const;
    if (save && each.ends)
      askSave(
        play,
        actor,
        { against: name, ability: save.ability, dc: save.dc, stake },
        { magical },
      );
    return;
  }
  const move: Move = {
    name,
    text: '',
    magical,
    ...(save && { save }),
    ...(each.damage && { damage: each.damage }),
  };
  const from = { bearerId: bearer.id, condition: name, ends: (each.ends && !each.whose) ?? false };
  // An effect that runs out on this very edge of the turn still deals what it owes.
  const { anchor, edge, left } = condition.countdown ?? {};
  const isLast = anchor === actor.id && edge === each.at && left === 1;
  const deed: Deed = {
    id: newId(play),
    // Its damage is its source's to roll, while they are there.
    actorId: (findActor(play, sourceId ?? '') ?? bearer).id,
    name,
    kind: 'aside',
    costs: [],
    strikes: [{ move, targetIds: [actor.id] }],
    ...(!isLast && { from }),
    reactions: [],
  };
  goOnTo(play, deed, 0);
}

/** Their own effects, and the areas that others keep up. */
function tickEffects(play: FifthPlay, actor: Actor, at: EachTurn['at']): void {
  for (const bearer of actorsIn(play, requireFight(play), withConditions)) {
    for (const borne of effectsOn(bearer)) {
      const each = borne.effect.eachTurn;
      if (each?.at === at && reaches(each, bearer, actor)) tick(play, actor, bearer, borne, each);
      const { ongoing } = borne.effect;
      const whoseId = ongoing?.of === 'source' ? borne.condition.sourceId : bearer.id;
      if (ongoing?.at === at && whoseId === actor.id && !isOut(bearer)) {
        tick(play, bearer, bearer, borne, { at, damage: ongoing.damage });
      }
    }
  }
}

function membersOf(play: FifthPlay, { members }: Slot): Actor[] {
  return members.flatMap((id) => findActor(play, id) ?? []).filter((actor) => !isOut(actor));
}

export function turnStarts(play: FifthPlay, slot: Slot): void {
  offerToRise(play, slot);
  for (const actor of membersOf(play, slot)) {
    refill(actor, ['turn']);
    rollRecharges(play, actor);
    offerRegeneration(play, actor);
    tickEffects(play, actor, 'start');
    if (isDying(actor)) askDeathSave(play, actor);
  }
}

export function turnEnds(play: FifthPlay, slot: Slot): void {
  for (const actor of membersOf(play, slot)) tickEffects(play, actor, 'end');
  for (const passed of passedOverAfter(play, slot)) offerToRise(play, passed);
}
