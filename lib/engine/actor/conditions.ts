import * as z from 'zod';
import { SPANS } from '@/lib/places/clock';
import { idSchema } from '@/lib/prep/records/fields';
import { hasCondition, requireActors, requireOnTable, type Actor } from '../actors';
import { defineCommand } from '../command';
import { say, type GameEvent } from '../events';
import { slotOf } from '../fight/order';
import { roundSchema, targetsSchema, wholeNumber } from '../inputs';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';
import type { Rulebook } from '../rule-set';
import type { Fight } from '../state/fight';
import { activeFight } from '../state/table-state';
import type { Condition, Countdown } from '../state/vitals';
import { capitalised, counted, sameName, whoOf } from '../words';
import { spanInWords } from './time-left';

const MAX_CONDITIONS = 30;
export const LONGEST_DURATION = 9999;

const conditionNameSchema = z
  .string()
  .trim()
  .min(1, 'Name the condition.')
  .max(60, "A condition's name can be 60 characters at most.");

export const durationSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('untilRemoved') }),
  z.object({ kind: z.literal('rounds'), rounds: roundSchema }),
  z.object({ kind: z.literal('thisTurn') }),
  z.object({ kind: z.literal('nextTurn'), edge: z.enum(['start', 'end']), whoseId: idSchema }),
  z.object({
    kind: z.literal('gameTime'),
    span: z.enum(['turn', 'hour', 'day']),
    count: wholeNumber('A duration', 1, LONGEST_DURATION),
  }),
]);

export type Duration = z.infer<typeof durationSchema>;

export function countdownFor(play: Play, duration: Duration): Countdown | null {
  if (duration.kind === 'untilRemoved' || duration.kind === 'gameTime') return null;
  const fight = activeFight(play.state) ?? refuse('Turns and rounds are counted only in a fight.');
  const fightId = fight.id;

  if (duration.kind === 'nextTurn') {
    const { id, name, combatant } = requireOnTable(play, duration.whoseId);
    if (!combatant) refuse(`${name} is not in this fight.`);
    const isTheirTurn = fight.turn !== null && slotOf(fight, id)?.id === fight.turn;
    const left = isTheirTurn && duration.edge === 'end' ? 2 : 1;
    return { fightId, anchor: id, edge: duration.edge, left, whose: `${name}'s` };
  }

  const anchor = fight.turn ?? refuse('The fight has not begun yet.');
  return duration.kind === 'rounds'
    ? { fightId, anchor, edge: 'start', left: duration.rounds, whose: null }
    : { fightId, anchor, edge: 'end', left: 1, whose: 'this' };
}

export function timingFor(
  play: Play,
  duration: Duration,
): Pick<Condition, 'countdown' | 'minutesLeft'> {
  const minutesLeft =
    duration.kind === 'gameTime' ? SPANS[duration.span] * duration.count : undefined;
  return { countdown: countdownFor(play, duration), minutesLeft };
}

/** Lasts through so many of someone's turns, from their next one on. */
export function ownTurns(fight: Fight, actorId: string, turns: number): Countdown {
  const isTheirTurn = fight.turn !== null && slotOf(fight, actorId)?.id === fight.turn;
  const watch = { fightId: fight.id, anchor: actorId, edge: 'end' } as const;
  return { ...watch, left: turns, whose: null, ownTurns: isTheirTurn ? 'underWay' : 'counting' };
}

export function describeDuration({ countdown, minutesLeft }: Condition): string {
  if (minutesLeft !== undefined) return `for ${spanInWords(minutesLeft)}`;
  if (!countdown) return 'until removed';
  if (countdown.ownTurns) return `for ${counted(countdown.left, 'turn')}`;
  if (countdown.whose === null) return `for ${counted(countdown.left, 'round')}`;
  return `until ${countdown.whose} turn ${countdown.edge}s`;
}

export function isHarmful(
  rules: Rulebook,
  { name, harmful }: Pick<Condition, 'name' | 'harmful'>,
): boolean {
  return harmful ?? rules.conditions.some((known) => known.name === name && known.harmful);
}

/** Gaining a condition again replaces it, and so refreshes its duration. */
export function addCondition(
  play: Play,
  target: Actor,
  {
    name: typed,
    note = '',
    secret = false,
    countdown = null,
    isQuiet = false,
    overrule = false,
    ...details
  }: Partial<Condition> & { name: string; isQuiet?: boolean; overrule?: boolean },
  working: string[] = [],
): void {
  const known = play.rules.conditions.find((condition) => sameName(condition.name, typed));
  const name = known?.name ?? capitalised(typed);
  if (play.rules.isImmune(play, target, name)) {
    if (!overrule) return tell(play, say`${target} is immune to being ${name.toLowerCase()}`);
    tell(play, say`${target}'s immunity is overruled by hand`);
  }
  const { conditions } = target.vitals;
  const place = conditions.findIndex((condition) => sameName(condition.name, name));
  if (place === -1 && conditions.length >= MAX_CONDITIONS) {
    refuse(`${target.name} has ${MAX_CONDITIONS} conditions already.`);
  }
  // Each target counts down on its own copy.
  const condition: Condition = { name, note, secret, countdown: countdown && { ...countdown } };
  const given = Object.entries(details).filter(([, value]) => value !== undefined);
  Object.assign(condition, Object.fromEntries(given));
  const replaced = conditions[place];
  // It keeps its place, or a new note would shuffle the list on the players' screen.
  conditions[place === -1 ? conditions.length : place] = condition;
  const event: GameEvent = { text: say`${target} gains ${name}`, ...(isQuiet && { quiet: true }) };
  play.output.events.push(event);
  play.rules.conditionGained?.(play, target, name, replaced);
  // The rules may have given it a duration of their own.
  event.working = [...working, describeDuration(condition)];
}

export function removeCondition(play: Play, target: Actor, name: string): void {
  if (!hasCondition(target, name)) return;
  const { vitals } = target;
  vitals.conditions = vitals.conditions.filter((condition) => !sameName(condition.name, name));
  tell(play, say`${name} ends on ${target}`);
}

export const giveCondition = defineCommand({
  schema: z.object({
    type: z.literal('condition.add'),
    targetIds: targetsSchema,
    name: conditionNameSchema,
    note: z.string().trim().max(200, 'A note can be 200 characters at most.').default(''),
    secret: z.boolean().default(false),
    duration: durationSchema.default({ kind: 'untilRemoved' }),
    /** Gives it in spite of an immunity. */
    overrule: z.boolean().default(false),
  }),
  run(play, { targetIds, name, note, secret, duration, overrule }) {
    const targets = requireActors(play, targetIds);
    const timing = timingFor(play, duration);
    for (const target of targets) {
      addCondition(play, target, { name, note, secret, overrule, ...timing });
    }
    return `${capitalised(name)} on ${whoOf(targets)}`;
  },
});

export const liftCondition = defineCommand({
  schema: z.object({
    type: z.literal('condition.remove'),
    targetIds: targetsSchema,
    name: conditionNameSchema,
  }),
  run(play, { targetIds, name }) {
    const targets = requireActors(play, targetIds).filter((actor) => hasCondition(actor, name));
    if (targets.length === 0) refuse(`${name} has ended already.`);
    for (const target of targets) removeCondition(play, target, name);
    return `ending ${name} on ${whoOf(targets)}`;
  },
});
