import { removeCondition } from '@/lib/engine/actor/conditions';
import { heal } from '@/lib/engine/actor/health';
import { dropShape } from '@/lib/engine/actor/shapes';
import { findActor, heroActor, requireActor, requireHero, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { passTurns } from '@/lib/engine/places/pass-time';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Condition } from '@/lib/engine/state/vitals';
import { counted } from '@/lib/engine/words';
import { clockWords, TURN_MINUTES } from '@/lib/places/clock';
import { isDying } from './combat/dying';
import { fifthTaskSchema } from './combat/tasks';
import type { CommandOf } from './commands';
import { SURPRISED } from './conditions';
import { refill } from './counters';
import { exhaustionOf } from './effects/borne';
import { releaseEffects } from './effects/concentration';
import { setExhaustion } from './effects/exhaustion';
import type { FifthPlay } from './types';

const MINUTES = { short: 60, long: 480 };
const HOLDS = ['Grappled', 'Restrained'];
/** Nobody keeps these up for an hour, whoever gave them. */
const FLEETING = ['Dodging', 'Prone', SURPRISED];

/** It belongs to an attack, a spell or an effect, and not to a creature's own recovery. */
function isOutlasted(waiting: unknown): boolean {
  const task = fifthTaskSchema.safeParse(waiting).data;
  if (!task) return false;
  return 'deed' in task || ('stake' in task && task.stake.kind !== 'fortitude');
}

/** Answered after the rest, they would hurt someone who has since recovered. */
function dropWaitingRolls(play: FifthPlay): void {
  const { now } = play.state;
  const dropped = now.prompts.filter(({ task }) => isOutlasted(task));
  if (dropped.length === 0) return;
  now.prompts = now.prompts.filter((prompt) => !dropped.includes(prompt));
  tell(play, say`The rest drops ${counted(dropped.length, 'waiting roll')}`, {
    working: dropped.map(({ rollerName, request }) => `${rollerName}'s ${request.purpose}`),
  });
}

/** A hold with no source was given by hand, and may be chains. A paused fight may yet go on. */
function endsWithRest(play: FifthPlay, bearer: Actor, condition: Condition): boolean {
  const { name, implies = [], sourceId, minutesLeft } = condition;
  if (FLEETING.includes(name)) return minutesLeft === undefined && !isDying(bearer);
  const isHold = [name, ...implies].some((each) => HOLDS.includes(each));
  return isHold && sourceId !== undefined && !findActor(play, sourceId);
}

/** Lets the time pass, and returns those who gain by it. */
function rest(play: FifthPlay, length: keyof typeof MINUTES): Actor[] {
  if (play.state.now.fightId !== null) refuse('End or pause the fight before resting.');
  const until = clockWords(play.state.clock.minutes + MINUTES[length]);
  tell(play, say`The party takes a ${length} rest, until ${until}`);
  dropWaitingRolls(play);
  passTurns(play, MINUTES[length] / TURN_MINUTES, 'resting');
  const living = play.state.party.heroes
    .filter(({ fallen }) => !fallen)
    .map((hero) => heroActor(play, hero));
  for (const actor of living) {
    for (const condition of actor.vitals.conditions) {
      if (endsWithRest(play, actor, condition)) removeCondition(play, actor, condition.name);
    }
    if (isDying(actor)) tell(play, say`${actor} is dying, and gains nothing from a rest`);
  }
  // A shape that has run out is dropped first, or it would take the healing with it.
  releaseEffects(play);
  return living.filter((actor) => !isDying(actor)).map(({ id }) => requireActor(play, id));
}

export function shortRest(play: FifthPlay, { healing }: CommandOf<'shortRest'>): string {
  for (const { heroId } of healing) requireHero(play, heroId);
  for (const actor of rest(play, 'short')) {
    const amount = healing.find(({ heroId }) => heroId === actor.id)?.amount ?? 0;
    if (amount > 0) heal(play, actor, amount, ['Hit Dice']);
    refill(actor, ['turn', 'recharge', 'rest']);
  }
  return 'the short rest';
}

export function longRest(play: FifthPlay): string {
  for (const actor of rest(play, 'long')) {
    const { vitals } = dropShape(play, actor);
    setExhaustion(play, actor, exhaustionOf(vitals) - 1);
    const rested = requireActor(play, actor.id);
    vitals.hp = rested.maxHp;
    vitals.tempHp = 0;
    refill(rested, ['turn', 'recharge', 'rest', 'day']);
  }
  return 'the long rest';
}
