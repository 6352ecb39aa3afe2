import { signed } from '@/lib/dice';
import { capitalised, joined } from '@/lib/engine/words';
import type { EachTurn } from '../effect';
import type { DamagePart } from '../parts';
import { ABILITIES, DAMAGE_TYPES, shortAbilityName, type Ability } from '../terms';
import type { SpellRule } from './spell-rule';

type Preset = NonNullable<SpellRule['effect']>;
type Phrase = string | false | undefined;

const ENDINGS = {
  damage: 'ends on damage',
  attacking: 'ends with its next attack',
  acting: 'ends if it attacks or casts',
  attacked: 'ends with the next attack on it',
};
const WHOSE_TURN = { opponents: "each foe's turn", anyone: "anyone else's turn" };

function damageInWords(parts: DamagePart[] = []): string {
  return parts.map(({ dice, type }) => `${dice} ${type}`).join(' and ');
}

function saveInWords({ ability }: { ability: Ability }, half = false): string {
  return `${shortAbilityName(ability)} save${half ? ' for half' : ''}`;
}

function tickInWords({ at, whose, save, damage, half, ends, tempHp }: EachTurn): string {
  const when = `as ${whose ? WHOSE_TURN[whose] : 'its turn'} ${at}s`;
  if (tempHp !== undefined) return `temporary HP ${when}`;
  const rolls = joined([damageInWords(damage), save && saveInWords(save, half)], ', ');
  return `${whose ? 'offers ' : ''}${rolls}${ends ? ' to end it' : ''} ${when}`;
}

function leaningSaves({ saves = {} }: Preset): Phrase[] {
  return ['advantage', 'disadvantage'].map((lean) => {
    const abilities = ABILITIES.filter((ability) => saves[ability] === lean);
    const which =
      abilities.length === ABILITIES.length ? 'all' : abilities.map(shortAbilityName).join(', ');
    return abilities.length > 0 && `${lean} on ${which} saves`;
  });
}

function resistanceInWords({ types, nonmagicalOnly }: NonNullable<Preset['resists']>): string {
  const isAll = types.length === DAMAGE_TYPES.length;
  const which = [isAll && 'all', nonmagicalOnly && 'nonmagical', !isAll && types.join(', ')];
  return `resists ${joined(which, ' ')} damage`;
}

function extraInWords({ by, dice, type }: NonNullable<Preset['extraDamage']>): string {
  const hits = by === 'source' ? "the caster's weapon hits" : 'weapon hits';
  return joined([`+${dice}`, type, `on ${hits}`], ' ');
}

function presetInWords(preset: Preset): Phrase[] {
  const { name, implies = [], ac, acAtLeast, attackDie, saveDie, attacks, attacked } = preset;
  const { extraDamage, resists, immuneTo = [], saveOnDamage, eachTurn, endsOn = [] } = preset;
  const phrases = [
    joined([name, ...implies], ' and ').toLowerCase(),
    ac !== undefined && `${signed(ac)} AC`,
    acAtLeast !== undefined && `AC at least ${acAtLeast}`,
    attackDie && `${attackDie} on attacks`,
    saveDie && `${saveDie} on saves`,
    attacks && `${attacks} on its attacks`,
    attacked && `${attacked} on attacks against it`,
    ...leaningSaves(preset),
    extraDamage && extraInWords(extraDamage),
    resists && resistanceInWords(resists),
    ...immuneTo.map((condition) => `cannot be ${condition.toLowerCase()}`),
    preset.stopsHealing && 'no healing',
    eachTurn && tickInWords(eachTurn),
    saveOnDamage && `${saveInWords(saveOnDamage)} to end it on damage`,
    ...endsOn.map((trigger) => ENDINGS[trigger]),
  ];
  return phrases.some(Boolean) ? phrases : ['leaves a reminder'];
}

function rollsInWords(rule: SpellRule): string {
  const { attack, strikes, save, damage, heal, tempHp, pool } = rule;
  const modifier = rule.addsModifier ? ' + modifier' : '';
  return joined(
    [
      attack && `${attack} attack`,
      damage && `${strikes ? `${strikes} × ` : ''}${damageInWords(damage)}${modifier}`,
      save && saveInWords(save, save.half),
      heal && `heals ${heal}${modifier}`,
      rule.sharesHealing && 'shared out from the lowest HP up',
      tempHp && `${tempHp} temporary HP`,
      pool && (rule.aim === 'one' ? `up to ${pool} HP` : `${pool} HP of targets, weakest first`),
    ],
    ', ',
  );
}

function growthInWords({ level, higher }: SpellRule): Phrase {
  if (!higher) return false;
  return level === 0 ? "grows with the caster's level" : 'grows with the slot';
}

/** What casting it leaves to the GM. Empty when that is nothing. */
export function whatIsLeft({ aim, area, summons, byHand }: SpellRule): string {
  return byHand ?? ((aim ?? area ?? summons) ? '' : 'All that it does');
}

/** What casting it does in the tracker, besides spending its slot. Empty when that is all. */
export function whatIsApplied(rule: SpellRule): string {
  const { effect, area, only, spares, summons, transforms, waits } = rule;
  const rolls = rollsInWords(rule);
  const phrases = [
    waits ? !area && `each use after the casting: ${rolls}` : rolls,
    ...(effect && !transforms ? presetInWords(effect) : []),
    ...(area ? presetInWords(area) : []),
    rule.stabilises && 'stabilises',
    transforms && 'lays the chosen creature over its target',
    summons && 'adds the chosen creatures to the fight',
    summons?.turnsHostile && 'they turn hostile if concentration ends',
    only && `${only}s only`,
    spares && `no effect on ${spares.join(' or ')} creatures`,
    rule.charms && 'no effect on whoever cannot be charmed',
    rule.stoppedByShield && 'a shield spell stops it',
    waits && area && 'use it again on whoever enters',
    rule.repeats && !waits && 'can be used again with no slot',
    growthInWords(rule),
    rule.concentration && 'concentration',
  ];
  return capitalised(joined(phrases, ' · '));
}
