import type { Actor } from '@/lib/engine/actors';
import { capitalised, ordinal } from '@/lib/engine/words';
import { ACTION_LISTS, type Action, type Spellcasting } from './creature';
import { splitActionName } from './describe';
import { memoryOf, remember } from './memory';
import { actionsOf, ownStats, statsOf } from './stats';
import type { FifthStats } from './types';

/** Anything that is spent and comes back: a reaction, a breath, a level of spell slots. */
export interface Counter {
  key: string;
  name: string;
  max: number;
  left: number;
  /** As its turn starts, on a d6 then, after any rest, or after a long one. */
  returns: 'turn' | 'recharge' | 'rest' | 'day';
}

type Limit = Omit<Counter, 'left'>;

export const REACTION = 'reaction';
export const LEGENDARY = 'legendary';
export const USUAL_LEGENDARY_ACTIONS = 3;

export function slotKey(level: number): string {
  return `slot:${level}`;
}

export function limitOf({ name, recharge, uses, spellcasting }: Action): Limit | undefined {
  // The spells of such a trait count their own uses.
  if (spellcasting?.spells.some((spell) => typeof spell.uses === 'number')) return undefined;
  const named = { key: `use:${name}`, name: splitActionName(name).title };
  if (recharge) return { ...named, max: 1, returns: 'recharge' };
  return uses && { ...named, max: uses.count, returns: uses.per };
}

export function spellLimitOf({
  name,
  uses,
  pool,
}: Spellcasting['spells'][number]): Limit | undefined {
  if (typeof uses !== 'number') return undefined;
  return { key: `spell:${pool ?? name}`, name: capitalised(name), max: uses, returns: 'day' };
}

function slotLimits(slots: readonly number[], returns: Limit['returns']): Limit[] {
  return slots
    .map((max, place) => ({
      key: slotKey(place + 1),
      name: `${ordinal(place + 1)} level`,
      max,
      returns,
    }))
    .filter(({ max }) => max > 0);
}

export function limitsOf(stats: FifthStats): Limit[] {
  const entries = ACTION_LISTS.flatMap((list) => actionsOf(stats, list));
  const uses = entries.flatMap((action) => limitOf(action) ?? []);
  if (stats.kind === 'hero') {
    const { slots = [], slotsPerRest } = stats.sheet;
    return [...uses, ...slotLimits(slots, slotsPerRest ? 'rest' : 'day')];
  }
  const { legendaryActions, legendaryCount: max = USUAL_LEGENDARY_ACTIONS } = stats.block;
  const legendary: Limit = { key: LEGENDARY, name: 'Legendary actions', max, returns: 'turn' };
  const casting = entries.flatMap(({ spellcasting }) => spellcasting ?? []);
  return [
    ...(legendaryActions.length > 0 ? [legendary] : []),
    ...uses,
    ...casting.flatMap(({ slots }) => slotLimits(slots, 'day')),
    ...casting.flatMap(({ spells }) => spells.flatMap((spell) => spellLimitOf(spell) ?? [])),
  ];
}

export function countersOf(actor: Actor): Counter[] {
  const reaction: Limit = { key: REACTION, name: 'Reaction', max: 1, returns: 'turn' };
  const worn = actor.shape ? limitsOf(statsOf(actor)) : [];
  const limits = [reaction, ...worn, ...limitsOf(ownStats(actor))];
  const { spent = {} } = memoryOf(actor);
  return limits
    .filter(({ key }, place) => limits.findIndex((other) => other.key === key) === place)
    .map((limit) => ({ ...limit, left: Math.max(0, limit.max - (spent[limit.key] ?? 0)) }));
}

export function counterOf(actor: Actor, key: string | undefined): Counter | undefined {
  return countersOf(actor).find((counter) => counter.key === key);
}

export function setSpent(actor: Actor, key: string, amount: number): void {
  const all = Object.entries({ ...memoryOf(actor).spent, [key]: amount });
  const spent = all.filter(([, count]) => count > 0);
  remember(actor, { spent: spent.length > 0 ? Object.fromEntries(spent) : undefined });
}

/** Returns what is left, in words. Spending more than there is, by the GM's ruling, leaves none. */
export function spend(actor: Actor, key: string, amount = 1): string {
  const counter = counterOf(actor, key);
  if (!counter) return '';
  const left = Math.max(0, counter.left - amount);
  setSpent(actor, key, counter.max - left);
  return counter.max === 1
    ? `${counter.name}: spent`
    : `${counter.name}: ${left} of ${counter.max} left`;
}

export function refill(actor: Actor, returns: readonly Counter['returns'][]): void {
  if (!memoryOf(actor).spent) return;
  for (const counter of countersOf(actor)) {
    if (returns.includes(counter.returns)) setSpent(actor, counter.key, 0);
  }
}
