import { withBonus } from '@/lib/dice';
import type { Move } from '../action';
import type { Effect } from '../effect';
import type { DamagePart } from '../parts';
import type { SpellRule } from './spell-rule';

export interface Caster {
  dc: number;
  toHit: number;
  modifier: number;
  level: number;
}

const CANTRIP_GROWS_AT = [5, 11, 17];

function timesGrown({ level, higher }: SpellRule, caster: Caster, slot: number): number {
  if (level === 0) return CANTRIP_GROWS_AT.filter((from) => caster.level >= from).length;
  return Math.floor(Math.max(0, slot - level) / (higher?.every ?? 1));
}

/** "8d6" with "1d6" twice more is "10d6", and "70" with "10" is "90". */
function withMore(dice: string, more: string | undefined, times: number): string {
  if (!more || times === 0) return dice;
  const [, count, sides = '', rest = ''] = /^(\d+)(d\d+)?(.*)$/.exec(dice) ?? [];
  const [, added, addedSides = ''] = /^(\d+)(d\d+)?$/.exec(more) ?? [];
  if (sides === addedSides) return `${Number(count) + Number(added) * times}${sides}${rest}`;
  return `${dice}+${Number(added) * times}${addedSides}`;
}

function onFirst(parts: DamagePart[], change: (dice: string) => string): DamagePart[] {
  return parts.map((part, place) => (place === 0 ? { ...part, dice: change(part.dice) } : part));
}

function effectOf(
  rule: SpellRule,
  written: SpellRule['effect'],
  { dc, modifier }: Caster,
  grow: (dice: string) => string,
): Effect | undefined {
  if (!written) return undefined;
  const { name, note, eachTurn, saveOnDamage } = written;
  const added = rule.addsModifier ? modifier : 0;
  return {
    name: rule.name,
    ...(rule.lasts && !name && { lasts: rule.lasts }),
    ...written,
    ...(note && { note: note.replace('{dc}', String(dc)) }),
    ...(saveOnDamage && { saveOnDamage: { ...saveOnDamage, dc } }),
    ...(eachTurn && {
      eachTurn: {
        ...eachTurn,
        ...(eachTurn.save && { save: { ...eachTurn.save, dc } }),
        ...(eachTurn.damage && { damage: onFirst(eachTurn.damage, grow) }),
        ...(eachTurn.tempHp !== undefined && { tempHp: Math.max(eachTurn.tempHp + added, 0) }),
      },
    }),
  };
}

/** A spell as this caster casts it with this slot: one move, made `strikes` times. */
export function spellMove(
  rule: SpellRule,
  caster: Caster,
  slot: number,
  isAgain: boolean,
): { move: Move; strikes: number; area?: Effect } {
  const times = timesGrown(rule, caster, slot);
  const grow = (dice: string): string => withMore(dice, rule.higher?.dice, times);
  const whole = (dice: string): string =>
    rule.addsModifier ? withBonus(grow(dice), caster.modifier) : grow(dice);
  const effect = effectOf(rule, rule.effect, caster, grow);
  const area = effectOf(rule, rule.area, caster, grow);
  const bare = { name: rule.name, text: '', magical: true };
  if (rule.waits && !isAgain) {
    return { move: { ...bare, aim: 'self' }, strikes: 1, ...(area && { area }) };
  }

  const save = rule.save && {
    ability: rule.save.ability,
    dc: caster.dc,
    half: rule.save.half ?? false,
    ...(effect && { effect }),
  };

  const move: Move = {
    ...bare,
    aim: rule.aim ?? 'self',
    ...(rule.attack && { toHit: caster.toHit, range: rule.attack }),
    ...(save ? { save } : effect && { effect }),
    ...(rule.damage && { damage: onFirst(rule.damage, whole) }),
    ...(rule.choices && {
      choices: rule.choices.map(({ label, damage }) => ({ label, damage: onFirst(damage, whole) })),
    }),
    ...(rule.heal && { heal: whole(rule.heal) }),
    ...(rule.sharesHealing && { sharesHealing: true }),
    ...(rule.tempHp && { tempHp: whole(rule.tempHp) }),
    ...(rule.pool && { pool: whole(rule.pool) }),
  };
  const strikes = (rule.strikes ?? 1) + (rule.higher?.strikes ?? 0) * times;
  return { move, strikes, ...(area && { area }) };
}
