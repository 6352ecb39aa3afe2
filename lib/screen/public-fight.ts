import { isHarmful } from '@/lib/engine/actor/conditions';
import { hidesItsShape } from '@/lib/engine/actor/shapes';
import { actorsIn, isOut, plightOf, type Actor, type Table } from '@/lib/engine/actors';
import { colourOf, letterFor, publicName } from '@/lib/engine/fight/marks';
import type { Fight } from '@/lib/engine/state/fight';
import type { CampaignSettings } from '@/lib/prep/campaign';
import { apparentTurn, canAct, type ApparentTurn } from './apparent-turn';
import type {
  PublicCombatant,
  PublicCondition,
  PublicDeathSaves,
  PublicFight,
  PublicHealth,
  PublicName,
  PublicPool,
} from './public-view';

type FoeHealth = CampaignSettings['foeHealth'];

export function publicConditions({ rules }: Table, actor: Actor): PublicCondition[] {
  const { shape, vitals } = actor;
  const isMasked = hidesItsShape(actor);
  const telltale = isMasked ? vitals.shape?.condition : undefined;
  const open = vitals.conditions.filter(({ name, secret }) => !secret && name !== telltale);
  const implied = new Set(open.flatMap(({ implies = [] }) => implies));
  for (const { name } of open) implied.delete(name);
  const all = [...open, ...[...implied].map((name) => ({ name }))];
  return [
    ...(shape && !isMasked
      ? [{ name: `As ${vitals.shape?.alias ?? shape.name}`, harmful: false }]
      : []),
    ...all.map((condition) => ({ name: condition.name, harmful: isHarmful(rules, condition) })),
  ];
}

export function publicDeathSaves(
  { rules }: Table,
  actor: Actor,
): { deathSaves?: PublicDeathSaves } {
  const saves = rules.deathSavesOf?.(actor);
  if (!saves || saves.isStable) return {};
  return { deathSaves: { successes: saves.successes, failures: saves.failures } };
}

export function publicPool({ rules }: Table, { hero }: Actor): { pool?: PublicPool } {
  const pool = hero && rules.poolOf?.(hero);
  return pool && pool.max > 0 ? { pool: { name: pool.name, left: pool.left, max: pool.max } } : {};
}

function nameOf({ combatant, name }: Actor): PublicName {
  if (combatant?.kind !== 'creature') return { name, mark: null };
  const { mark } = combatant;
  return {
    name: publicName(combatant),
    mark: mark === null ? null : { letter: letterFor(mark), colour: colourOf(combatant) },
  };
}

function fullName({ name, mark }: PublicName): string {
  return mark ? `${name} ${mark.letter}` : name;
}

function healthOf(
  { hero, vitals: { hp, tempHp }, maxHp }: Actor,
  setting: FoeHealth,
): PublicHealth {
  if (hero || setting === 'exact') return { kind: 'exact', hp, maxHp, tempHp };
  if (setting === 'none') return { kind: 'none' };
  if (hp === 0) return { kind: 'band', band: 'down' };
  if (hp * 2 <= maxHp) return { kind: 'band', band: 'bloodied' };
  return { kind: 'band', band: hp < maxHp ? 'hurt' : 'unhurt' };
}

/** Worded as it is shown, so that it follows a new alias and vanishes with someone who hides. */
function eventText(fight: Fight, seen: readonly Actor[]): string | null {
  const words = (fight.publicEvent ?? []).map((part) => {
    if (typeof part === 'string') return part;
    if (part.actorId === undefined) return part.strong;
    const actor = seen.find(({ id }) => id === part.actorId);
    return actor ? fullName(nameOf(actor)) : null;
  });
  return words.length === 0 || words.includes(null) ? null : words.join('');
}

/** The members of each slot that players can see, in the order of turns. */
function seenSlots(table: Table, fight: Fight): Actor[][] {
  const seen = actorsIn(table, fight).filter(({ combatant }) => combatant?.visibility === 'shown');
  const byId = new Map(seen.map((actor) => [actor.id, actor]));
  return fight.order.map(({ members }) => members.flatMap((id) => byId.get(id) ?? []));
}

/** The next round's order is not known until it is rolled. */
function nextSide(table: Table, fight: Fight, slots: Actor[][], place: number): string | null {
  const following = fight.order.find((slot, index) => {
    const seen = slots[index] ?? [];
    // Only those in view have a say in whether their side seems to be sitting this round out.
    const asSeen = { ...slot, members: seen.map(({ id }) => id) };
    return index > place && canAct(seen) && !table.rules.sitsOut?.(table, asSeen);
  });
  return following?.name ?? null;
}

function describeFight(
  table: Table,
  fight: Fight,
  slots: Actor[][],
  { place, round }: ApparentTurn,
  foeHealth: FoeHealth,
): PublicFight {
  const order = slots.flatMap((members, index) =>
    members.map((actor): PublicCombatant => ({
      ...nameOf(actor),
      side: actor.combatant?.side ?? 'foes',
      health: healthOf(actor, foeHealth),
      ...publicPool(table, actor),
      ...publicDeathSaves(table, actor),
      conditions: publicConditions(table, actor),
      plight: plightOf(actor, table.rules),
      isOut: isOut(actor),
      isUp: index === place,
    })),
  );
  const event = eventText(fight, slots.flat());
  const up = fight.order[place]?.name;
  if (up)
    return {
      round,
      order,
      next: [],
      event,
      sides: { up, next: nextSide(table, fight, slots, place) },
    };

  const toCome = [...slots.slice(place + 1), ...slots.slice(0, Math.max(place, 0))];
  const next = (toCome.find(canAct) ?? []).filter((actor) => !isOut(actor)).map(nameOf);
  return { round, order, next, event };
}

/** Hiding or renaming someone must take effect at once, whoever's turn it is. */
function isStillPublic(before: PublicFight, now: PublicFight): boolean {
  const names = new Set(now.order.map(fullName));
  return before.order.every((combatant) => names.has(fullName(combatant)));
}

/** `before` is what the screen has been showing of this same fight, if anything. */
export function publicFight(
  table: Table,
  fight: Fight,
  foeHealth: FoeHealth,
  before: PublicFight | null,
): PublicFight {
  const slots = seenSlots(table, fight);
  const upBefore = new Set(before?.order.filter(({ isUp }) => isUp).map(fullName));
  const wasUp = (actor: Actor): boolean => upBefore.has(fullName(nameOf(actor)));
  const turn = apparentTurn(table, fight, slots, before && { round: before.round, wasUp });
  const now = describeFight(table, fight, slots, turn, foeHealth);
  return turn.isHidden && before && isStillPublic(before, now) ? before : now;
}
