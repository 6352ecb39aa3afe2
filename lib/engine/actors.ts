import { current, isDraft } from 'immer';
import { letterFor } from './fight/marks';
import { refuse } from './refusal';
import type { Rulebook, RuleSet } from './rule-set';
import type { Combatant, CreatureCombatant, Fight, Slot } from './state/fight';
import type { Hero } from './state/party';
import { activeFight, type TableState } from './state/table-state';
import type { Vitals } from './state/vitals';
import { sameName } from './words';

/** Table state, with what it takes to read it. */
export interface Table {
  state: TableState;
  rules: Rulebook;
  frozen(hash: string): unknown;
}

/** A table where its commands are run, which has the whole of its rules. */
export interface HostedTable extends Table {
  rules: RuleSet;
}

/** A hero or a creature, seen the same way. It is derived from the state and never stored. */
export interface Actor {
  id: string;
  /** The true name, with its letter. For the GM only. */
  name: string;
  vitals: Vitals;
  maxHp: number;
  ac: number;
  /** The hero's sheet or the creature's stat block. */
  stats: unknown;
  /** The stat block laid over theirs, if any. `maxHp` and `ac` are then the shape's. */
  shape: { name: string; stats: unknown } | null;
  hero: Hero | null;
  /** Null for a hero outside the fight. */
  combatant: Combatant | null;
}

export function creatureName({ name, mark }: CreatureCombatant): string {
  return mark === null ? name : `${name} ${letterFor(mark)}`;
}

function bodyOf(
  table: Table,
  vitals: Vitals,
  own: { maxHp: number; ac: number },
  acByHand: number | null,
): Pick<Actor, 'vitals' | 'maxHp' | 'ac' | 'shape'> {
  const stats = vitals.shape && table.frozen(vitals.shape.block);
  const worn = vitals.shape && table.rules.describeCreature(stats);
  const maxHp = vitals.shape?.maxHp ?? own.maxHp;
  return {
    vitals,
    maxHp: table.rules.maxHpOf?.(vitals, maxHp) ?? maxHp,
    ac: acByHand ?? (worn ?? own).ac,
    shape: worn ? { name: worn.name, stats } : null,
  };
}

function creatureActor(table: Table, combatant: CreatureCombatant): Actor {
  const stats = table.frozen(combatant.block);
  const own = { maxHp: combatant.maxHp, ac: table.rules.describeCreature(stats).ac };
  return {
    id: combatant.id,
    name: creatureName(combatant),
    ...bodyOf(table, combatant.vitals, own, combatant.acByHand),
    stats,
    hero: null,
    combatant,
  };
}

export function heroActor(table: Table, hero: Hero, fight = activeFight(table.state)): Actor {
  const own = table.rules.describeHero(hero.sheet);
  const combatant = fight?.combatants.find(({ id }) => id === hero.id) ?? null;
  return {
    id: hero.id,
    name: hero.name,
    ...bodyOf(table, hero.vitals, own, combatant?.acByHand ?? null),
    stats: hero.sheet,
    hero,
    combatant,
  };
}

/** Picks out the creatures that something could concern. Heroes are few, and are never left out. */
type Concern = (vitals: Vitals) => boolean;

export const withConditions: Concern = ({ conditions }) => conditions.length > 0;

/** Every turn looks over the whole crowd, and a look through a command's draft is slow. */
function combatantsWith(fight: Fight, concerns?: Concern): Combatant[] {
  const { combatants } = fight;
  if (!concerns) return combatants;
  return (isDraft(combatants) ? current(combatants) : combatants).flatMap((seen, place) =>
    seen.kind !== 'creature' || concerns(seen.vitals) ? (combatants[place] ?? []) : [],
  );
}

export function actorsIn(table: Table, fight: Fight, concerns?: Concern): Actor[] {
  return combatantsWith(fight, concerns).flatMap((combatant) => {
    if (combatant.kind === 'creature') return [creatureActor(table, combatant)];
    const hero = table.state.party.heroes.find(({ id }) => id === combatant.id);
    return hero ? [heroActor(table, hero, fight)] : [];
  });
}

/** Heroes outside the fight are included, since they may have left it with a condition running. */
export function everyoneWith(table: Table, fight: Fight | undefined, concerns?: Concern): Actor[] {
  const heroes = table.state.party.heroes.map((hero) => heroActor(table, hero));
  const creatures = (fight ? combatantsWith(fight, concerns) : []).flatMap((each) =>
    each.kind === 'creature' ? creatureActor(table, each) : [],
  );
  return [...heroes, ...creatures];
}

const placesById = new WeakMap<readonly Combatant[], Map<string, number>>();

/**
 * A command on a whole crowd looks each of them up, and a search of the list for each would take
 * the square of its size. A command may change the list, so a remembered place is checked.
 */
function findCombatant({ combatants }: Fight, id: string): Combatant | undefined {
  const place = placesById.get(combatants)?.get(id);
  if (place !== undefined && combatants[place]?.id === id) return combatants[place];
  const found = combatants.find((candidate) => candidate.id === id);
  if (found) placesById.set(combatants, new Map(combatants.map((each, at) => [each.id, at])));
  return found;
}

/** Looks in paused fights too, since a prompt may be answered after its fight was set aside. */
export function findActor(table: Table, id: string): Actor | undefined {
  const hero = table.state.party.heroes.find((candidate) => candidate.id === id);
  if (hero) return heroActor(table, hero);
  for (const fight of table.state.fights) {
    const combatant = findCombatant(fight, id);
    if (combatant?.kind === 'creature') return creatureActor(table, combatant);
  }
  return undefined;
}

export function requireActor(table: Table, id: string): Actor {
  return findActor(table, id) ?? refuse('That combatant has left the fight.');
}

/** For whoever a new command names. A paused fight stays exactly as it was left. */
export function requireOnTable(table: Table, id: string): Actor {
  const actor = requireActor(table, id);
  const fight = activeFight(table.state);
  const isHere = fight && findCombatant(fight, id);
  if (!actor.hero && !isHere) refuse(`${actor.name} is in a paused fight. Resume it first.`);
  return actor;
}

export function requireActors(table: Table, ids: readonly string[]): Actor[] {
  return [...new Set(ids)].map((id) => requireOnTable(table, id));
}

export function requireHero(table: Table, id: string): Hero {
  const hero = table.state.party.heroes.find((candidate) => candidate.id === id);
  return hero ?? refuse('That hero is no longer in the party.');
}

export function isAway({ hero }: Actor): boolean {
  return hero !== null && (hero.absent || hero.inReserve);
}

/** Away, dead, defeated, fled or surrendered. A dying hero is not out, and still gets a turn. */
export function isOut(actor: Actor): boolean {
  if (isAway(actor) || actor.hero?.fallen) return true;
  return (actor.combatant?.standing ?? 'fighting') !== 'fighting';
}

export function takesTurns(table: Table, slot: Slot): boolean {
  if (slot.members.length === 0) return !table.rules.isIdle?.(table, slot);
  return slot.members.some((id) => {
    const member = findActor(table, id);
    return member !== undefined && !isOut(member);
  });
}

export function hasCondition(actor: Actor, name: string): boolean {
  return actor.vitals.conditions.some((condition) => sameName(condition.name, name));
}

/** The word for someone who is down or out, or null for someone on their feet. */
export function plightOf(actor: Actor, rules: Rulebook): string | null {
  if (actor.hero?.fallen) return 'Fallen';
  if (actor.combatant && isAway(actor)) return 'Absent';
  const labels = { fighting: null, defeated: 'Defeated', fled: 'Fled', surrendered: 'Surrendered' };
  const standing = labels[actor.combatant?.standing ?? 'fighting'];
  if (standing || !actor.hero || actor.vitals.hp > 0) return standing;
  return rules.deathSavesOf?.(actor)?.isStable ? 'Stable' : rules.atZero;
}
