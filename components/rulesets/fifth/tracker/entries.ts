import type { Aim } from '@/components/table/aim';
import { actorsIn, isOut, type Actor, type Table } from '@/lib/engine/actors';
import { activeSlot } from '@/lib/engine/state/fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { isLairTurn } from '@/lib/rulesets/fifth/combat/offers';
import { isRollable, needsTarget } from '@/lib/rulesets/fifth/combat/plan';
import { waysOf, type Way } from '@/lib/rulesets/fifth/combat/ways';
import type { CommandOf } from '@/lib/rulesets/fifth/commands';
import type { Action, ActionList } from '@/lib/rulesets/fifth/creature';
import { castingFor, ongoingSpells, spellsOf, wayAt } from '@/lib/rulesets/fifth/spells/casting';
import { spellMove } from '@/lib/rulesets/fifth/spells/spell-move';
import type { SpellRule } from '@/lib/rulesets/fifth/spells/spell-rule';
import { actionsOf, statsOf } from '@/lib/rulesets/fifth/stats';

/** What the GM may change about an action or spell while it is aimed. */
export type Options = Partial<Omit<CommandOf<'act'>, 'type'> & Omit<CommandOf<'cast'>, 'type'>>;

interface ActionEntry {
  kind: 'action';
  id: string;
  list: ActionList;
  place: number;
  action: Action;
  ways: Way[];
  /** Set when this is one of the action's options, each of which has a card of its own. */
  option?: number;
}

interface SpellEntry {
  kind: 'spell';
  id: string;
  rule: SpellRule;
}

/** Something that can be pressed to be used. */
export type Entry = ActionEntry | SpellEntry;

export function spellEntry(rule: SpellRule): Entry {
  return { kind: 'spell', id: `spell:${rule.name}`, rule };
}

/** Of a list, the entries that the tracker can roll or must count, and the text of the rest. */
export function sortList(actor: Actor, list: ActionList): { entries: Entry[]; texts: Action[] } {
  const entries: Entry[] = [];
  const texts: Action[] = [];
  actionsOf(statsOf(actor), list).forEach((action, place) => {
    const ways = waysOf(actor, list, action);
    const isCounted =
      list === 'lairActions' || (list !== 'traits' && ways.some(({ costs }) => costs.length > 0));
    const entry = { kind: 'action', id: `${list}:${place}`, list, place, action, ways } as const;
    if (!isCounted && !ways.some(({ moves }) => moves.some(isRollable))) texts.push(action);
    else if (!action.options?.length) entries.push(entry);
    else
      entries.push(...ways.map((_, option) => ({ ...entry, id: `${entry.id}:${option}`, option })));
  });
  return { entries, texts };
}

/** The list that the number keys work: out of turn, a creature's legendary or lair actions. */
export function listInHand(table: Table, actor: Actor): ActionList {
  const fight = activeFight(table.state);
  if (!fight || activeSlot(fight)?.members.includes(actor.id)) return 'actions';
  return isLairTurn(fight) ? 'lairActions' : 'legendaryActions';
}

export function entriesOf(actor: Actor, list: ActionList): Entry[] {
  const { entries } = sortList(actor, list);
  if (list !== 'actions') return entries;
  const saved = actor.hero && !actor.shape ? spellsOf(actor) : [];
  const kept = ongoingSpells(actor).flatMap(({ rule }) => (rule.repeats ? rule : []));
  const spells = [...new Set([...saved, ...kept])].map(spellEntry);
  return [...entries, ...sortList(actor, 'bonusActions').entries, ...spells];
}

/** The entry as it would be used with these options. */
export function wayOf(actor: Actor, entry: Entry, options: Options): Way {
  if (entry.kind === 'action') {
    return entry.ways[entry.option ?? options.way ?? 0] ?? { name: '', moves: [], costs: [] };
  }
  const { rule } = entry;
  const casting = castingFor(actor, rule, options.dc);
  const ongoing = options.again
    ? ongoingSpells(actor).find((each) => each.rule === rule)
    : undefined;
  const { slot, key } = ongoing
    ? { slot: ongoing.slot, key: undefined }
    : wayAt(casting, options.slot);
  const { move, strikes } = spellMove(rule, casting.caster, slot, Boolean(ongoing));
  const moves = Array.from({ length: strikes }, () => move);
  return { name: rule.name, moves, costs: key ? [{ key, amount: 1 }] : [] };
}

export function usualOptions(actor: Actor, entry: Entry): Options & { type: 'act' | 'cast' } {
  const actorId = actor.id;
  if (entry.kind === 'action') {
    return { type: 'act', actorId, list: entry.list, action: entry.place, way: entry.option ?? 0 };
  }
  const { rule } = entry;
  const again = Boolean(rule.repeats) && ongoingSpells(actor).some((each) => each.rule === rule);
  return { type: 'cast', actorId, spell: rule.name, again };
}

/** The most hurt first, since that is whom a kindly spell is likeliest to be for. */
function alliesOf(table: Table, actor: Actor): string[] {
  const fight = activeFight(table.state);
  const share = ({ vitals, maxHp }: Actor): number => vitals.hp / maxHp;
  return (fight ? actorsIn(table, fight) : [])
    .filter((other) => other.combatant?.side === actor.combatant?.side && !isOut(other))
    .sort((a, b) => share(a) - share(b))
    .map(({ id }) => id);
}

/** Whether it opens with one roll of damage or HP, which can be typed before it flies. */
export function opensWithTotal({ moves: [move, ...others] }: Way): boolean {
  if (!move || others.length > 0 || move.toHit !== undefined) return false;
  return /d\d/.test(move.damage?.[0]?.dice ?? move.heal ?? move.tempHp ?? move.pool ?? '');
}

export function aimOf(table: Table, actor: Actor, entry: Entry): Aim {
  const command = usualOptions(actor, entry);
  const way = wayOf(actor, entry, command);
  const [move] = way.moves;
  const isOnSelf = !move || !way.moves.some(needsTarget);
  const isBoon = (move?.heal ?? move?.tempHp) !== undefined || (move?.effect?.ac ?? 0) > 0;
  const isFriendly = entry.kind === 'spell' ? entry.rule.friendly : isBoon;
  const isShared = way.moves.length > 1 || move?.toHit !== undefined;
  const isArea = !isOnSelf && !isShared && move.aim !== 'one';
  return {
    actorId: actor.id,
    action: entry.id,
    isArea,
    isOnSelf,
    ...(isArea && { sweeps: isFriendly ? 'allies' : 'opponents' }),
    ...(isFriendly && !isArea && !isOnSelf && { suitedIds: alliesOf(table, actor) }),
    ...(actor.hero && opensWithTotal(way) && { total: '' }),
    realDice: false,
    command,
  };
}
