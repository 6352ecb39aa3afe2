import { dropShape } from '@/lib/engine/actor/shapes';
import { requireActors, requireOnTable } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { libraryBlock } from '@/lib/engine/fight/recruits';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { whoOf } from '@/lib/engine/words';
import type { Deed } from './combat/deed';
import { askDeathSave, deathSavesOf, isDying, setDeathSaves } from './combat/dying';
import { openAccount } from './combat/latest';
import { perform } from './combat/perform';
import type { CommandOf } from './commands';
import { counterOf, setSpent } from './counters';
import { setExhaustion } from './effects/exhaustion';
import { wearShape } from './shapes';
import type { FifthPlay } from './types';

/** What the GM does directly, with no action or spell to go by. */

export function summon(play: FifthPlay, command: CommandOf<'summon'>): string {
  const { creatureId, count, initiative, afterwards } = command;
  const actor = requireOnTable(play, command.actorId);
  const deed: Deed = {
    id: play.commandId,
    actorId: actor.id,
    name: 'a summoning',
    kind: 'action',
    costs: [],
    strikes: [],
    summons: { creatureId, count, initiative, turnsHostile: afterwards === 'turnHostile' },
    ...(afterwards !== 'stay' && {
      concentration: { endsWithLast: false },
      sustainedBy: play.commandId,
    }),
    reactions: [],
  };
  openAccount(play, deed);
  perform(play, deed);
  return `${actor.name}'s summoning`;
}

export function transform(
  play: FifthPlay,
  { targetIds, creatureId }: CommandOf<'transform'>,
): string {
  const targets = requireActors(play, targetIds);
  if (creatureId === null) {
    const shaped = targets.filter(({ shape }) => shape);
    if (shaped.length === 0) refuse('Nobody there is in another shape.');
    for (const target of shaped) dropShape(play, target);
    return `ending the shape of ${whoOf(shaped)}`;
  }
  const block = libraryBlock(play, creatureId);
  for (const target of targets) {
    if (target.vitals.hp === 0) refuse(`${target.name} has no HP, and cannot change shape.`);
    wearShape(play, target, block);
  }
  return `transforming ${whoOf(targets)}`;
}

export function setCounter(
  play: FifthPlay,
  { actorId, key, left }: CommandOf<'setCounter'>,
): string {
  const actor = requireOnTable(play, actorId);
  const counter = counterOf(actor, key) ?? refuse(`${actor.name} has no such thing to count.`);
  if (left > counter.max) refuse(`${counter.name} goes up to ${counter.max}.`);
  setSpent(actor, key, counter.max - left);
  tell(play, say`${actor}'s ${counter.name} set by hand: ${counter.left} → ${left}`);
  return `setting ${actor.name}'s ${counter.name}`;
}

export function exhaust(play: FifthPlay, { actorId, level }: CommandOf<'setExhaustion'>): string {
  const actor = requireOnTable(play, actorId);
  setExhaustion(play, actor, level);
  return `setting ${actor.name}'s exhaustion`;
}

export function countDeathSaves(play: FifthPlay, command: CommandOf<'setDeathSaves'>): string {
  const actor = requireOnTable(play, command.actorId);
  if (!deathSavesOf(actor)) refuse(`${actor.name} is not dying.`);
  tell(play, say`${actor}'s death saves are set by hand`);
  setDeathSaves(play, actor, command.successes, command.failures);
  return `setting ${actor.name}'s death saves`;
}

/** For a hero who is still dying when there are no more turns to count. */
export function callDeathSave(play: FifthPlay, { actorId }: CommandOf<'deathSave'>): string {
  const actor = requireOnTable(play, actorId);
  if (!isDying(actor)) refuse(`${actor.name} is not dying.`);
  askDeathSave(play, actor);
  return `${actor.name}'s death save`;
}
