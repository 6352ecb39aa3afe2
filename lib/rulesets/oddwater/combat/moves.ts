import { withBonus } from '@/lib/dice';
import { actorsIn, isOut, plightOf, type Actor, type Table } from '@/lib/engine/actors';
import { lookUp } from '@/lib/engine/fields';
import { activeFight } from '@/lib/engine/state/table-state';
import { isHostile, needsAttackRoll, type Action } from '../action';
import { resourceOf, statsOf } from '../actor-state';
import { adventurers, companyOf, stockOf } from '../company';
import type { Creature } from '../creature';
import { heroNumbers, type HeroSheet } from '../hero';
import type { House } from '../house';
import { foeChances, foeNumbers, writtenChances, type StatusChances } from '../scaling';
import type { Tier } from '../tiers';

/** An action in someone's hands, with their numbers worked in. Passing effects are left out. */
export interface Move {
  /** Names it in a command: the action's id, or `spell:` or `supply:` and the house's id for it. */
  key: string;
  action: Action;
  /** Attack and accuracy together. Null when it needs no attack roll. */
  toHit: number | null;
  dice: string;
  bonus: number;
  outgoingPercent: number;
  chances: StatusChances | null;
  /** The supply that it uses up, by name. */
  supply: string | null;
}

const DICE_AND_BONUS = /^(\d*d\d+)([+-]\d+)$/;

/** Dice with a bonus of their own show the two as one: "1d4+2", not "1d4+1+1". */
export function notationOf({ dice, bonus }: Pick<Move, 'dice' | 'bonus'>): string {
  const [, bare = dice, own = 0] = DICE_AND_BONUS.exec(dice) ?? [];
  return withBonus(bare, Number(own) + bonus);
}

export function foeMoves(creature: Creature, house: House, tier: Tier = creature.tier): Move[] {
  return creature.actions.map((action) => {
    const numbers = foeNumbers(creature, tier, action);
    return {
      key: action.id,
      action,
      toHit: needsAttackRoll(action) ? numbers.attack + action.accuracy : null,
      dice: numbers.die,
      bonus: action.effect === 'damage' ? numbers.damageBonus : 0,
      outgoingPercent: numbers.outgoingPercent,
      chances: action.status && foeChances(action.status, tier, house),
      supply: null,
    };
  });
}

export function heroMove(sheet: HeroSheet, action: Action, attackBuff = 0): Move {
  const { attack, damageBonus, spellBonus } = heroNumbers(sheet, attackBuff);
  const bonuses = { weapon: damageBonus, spell: spellBonus, supply: 0 };
  return {
    key: action.id,
    action,
    toHit: needsAttackRoll(action) ? attack + action.accuracy : null,
    dice: action.dice || sheet.die,
    bonus: action.effect === 'damage' ? bonuses[action.kind] : 0,
    outgoingPercent: 100,
    chances: action.status && writtenChances(action.status),
    supply: null,
  };
}

/** A hero's own actions, then the Company's spells if they have mana, then its supplies in stock. */
export function movesOf(table: Table, house: House, actor: Actor): Move[] {
  const stats = statsOf(actor);
  if (stats.kind === 'creature') return foeMoves(stats.block, house);

  const { sheet } = stats;
  const company = companyOf(table);
  const move = (action: Action): Move => heroMove(sheet, action, company.attackBuff);
  const spells = (sheet.baseMana > 0 ? company.spells : []).flatMap((id) => {
    const spell = lookUp(house.spells, id);
    return spell ? [{ ...move(spell.action), key: `spell:${id}` }] : [];
  });
  const supplies = Object.entries(house.supplies).flatMap(([id, { name, action }]) =>
    action && stockOf(table, name) > 0
      ? [{ ...move(action), key: `supply:${id}`, supply: name }]
      : [],
  );
  return [...sheet.actions.map(move), ...spells, ...supplies];
}

/** Null when they can pay for it. A creature's actions cost nothing. */
export function whyUnaffordable({ hero, name }: Actor, { action }: Move): string | null {
  const resource = hero && resourceOf(hero);
  if (!resource || action.cost <= resource.left) return null;
  return `${action.name} costs ${action.cost} ${resource.name}, and ${name} has ${resource.left}.`;
}

/** Null when they can act, and be acted on. */
export function whyOutOfIt({ rules }: Table, actor: Actor): string | null {
  if (!isOut(actor)) return null;
  if (actor.hero?.fallen) return `${actor.name} has fallen. Only the Temple raises the fallen.`;
  return `${actor.name} is out of it: ${(plightOf(actor, rules) ?? 'away').toLowerCase()}.`;
}

/** Everyone standing whom this action could be meant for. Nobody aims at what they cannot see. */
export function likelyTargetIds(table: Table, actor: Actor, action: Action): string[] {
  if (action.targets === 'self') return [actor.id];
  const fight = activeFight(table.state);
  const side = actor.combatant?.side;
  if (!fight || !side) return isHostile(action) ? [] : adventurers(table).map(({ id }) => id);
  return actorsIn(table, fight)
    .filter((other) => !isOut(other))
    .filter(({ combatant }) =>
      isHostile(action)
        ? combatant?.side !== side && combatant?.visibility === 'shown'
        : combatant?.side === side,
    )
    .map(({ id }) => id);
}
