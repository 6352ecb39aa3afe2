import type { Table } from '@/lib/engine/actors';
import { balanceOf } from '@/lib/engine/ledger/holdings';
import { whyCapped } from '@/lib/engine/party/level-cap';
import type { Hero } from '@/lib/engine/state/party';
import { formatNumber } from '@/lib/engine/words';
import { readSheet, resourceOf } from '../actor-state';
import type { Improvement } from '../commands';
import { companyOf, goldOf, runUnderWay, stockOf } from '../company';
import { whyInBattle } from '../expedition/readiness';
import { heroNumbers, MAX_LEVEL } from '../hero';
import type { House, Supply } from '../house';

/** Something that Town sells. The page shows it, and the command that buys it goes by the same. */
export interface Offer {
  name: string;
  price: number;
  /** Whose XP pays. Null when the Company's gold does. */
  payer: Hero | null;
  /** How the price comes about, if it is not simply listed. */
  working: string[];
  /** Why it cannot be had at any price, or null. */
  bar: string | null;
}

export const IMPROVEMENT_NAMES: Record<Improvement, string> = {
  attackTraining: 'Attack training',
  healthTraining: 'Health training',
  resourceTraining: 'Resource training',
  weaponRank: 'Weapon rank',
  armourRank: 'Armour rank',
};

function inGold(name: string, price: number, bar: string | null, ...working: string[]): Offer {
  return { name, price, payer: null, working, bar };
}

export function describePrice({ price, payer }: Pick<Offer, 'price' | 'payer'>): string {
  return `${formatNumber(price)} ${payer ? 'XP' : 'gold'}`;
}

export function whyTownIsShut(table: Table): string | null {
  const run = runUnderWay(table);
  const away = run ? `The Company is out in ${run.name}. Return to Town first.` : null;
  return whyInBattle(table) ?? away;
}

/** Null when the Company can have it now. */
export function whyNot(table: Table, offer: Offer): string | null {
  const { name, price, payer, bar } = offer;
  const held = payer ? balanceOf(table.state.party, payer.id, 'xp') : goldOf(table);
  const shortfall = `${name} costs ${describePrice(offer)}, and ${payer?.name ?? 'the Company'} has ${formatNumber(held)}.`;
  return bar ?? whyTownIsShut(table) ?? (held < price ? shortfall : null);
}

export function levelOffer(hero: Hero, levelCap: number | null): Offer {
  const sheet = readSheet(hero.sheet);
  const { nextLevelCost } = heroNumbers(sheet);
  const price = nextLevelCost ?? 0;
  return {
    name: `Level ${sheet.level + 1} for ${hero.name}`,
    price,
    payer: hero,
    working: [`${price / sheet.level} × level ${sheet.level} = ${formatNumber(price)} XP`],
    bar:
      nextLevelCost === null
        ? `${hero.name} is at level ${MAX_LEVEL}, the highest.`
        : whyCapped(sheet.level + 1, levelCap),
  };
}

/** The Guild trains for XP. The shop sells ranks for gold. Each step costs more than the last. */
export function improvementOffer(house: House, hero: Hero, what: Improvement): Offer {
  const isRank = what === 'weaponRank' || what === 'armourRank';
  const cap = isRank ? house.limits.rank : house.limits.training;
  const each = isRank ? house.prices[what] : house.prices.training;
  const step = readSheet(hero.sheet)[what] + 1;
  const cost = { price: each * step, payer: isRank ? null : hero };
  return {
    name: `${IMPROVEMENT_NAMES[what]} ${step} for ${hero.name}`,
    ...cost,
    working: [`${formatNumber(each)} × step ${step} = ${describePrice(cost)}`],
    bar:
      step > cap ? `${IMPROVEMENT_NAMES[what]} stops at ${cap}, and ${hero.name} has that.` : null,
  };
}

export function spellOffer(table: Table, id: string, spell: House['spells'][string]): Offer {
  const { name } = spell.action;
  if (companyOf(table).spells.includes(id))
    return inGold(name, spell.price, `The Company knows ${name} already.`);
  const sheets = table.state.party.heroes.map(({ sheet }) => readSheet(sheet));
  const hasPupil = sheets.some(({ baseMana, level }) => baseMana > 0 && level >= spell.level);
  return inGold(
    name,
    spell.price,
    hasPupil ? null : `${name} takes a hero with mana, of level ${spell.level}.`,
  );
}

export function benefitOffer(
  table: Table,
  id: string,
  { name, price }: House['benefits'][string],
): Offer {
  const isHeld = companyOf(table).benefits.includes(id);
  return inGold(name, price, isHeld ? `The Company has ${name} already.` : null);
}

export function supplyOffer(table: Table, { name, price, stack }: Supply, count = 1): Offer {
  const held = stockOf(table, name);
  const bar =
    held + count > stack ? `The Company can carry ${stack} × ${name}, and has ${held}.` : null;
  return inGold(count === 1 ? name : `${count} × ${name}`, price * count, bar);
}

export function templeRecoveryOffer(house: House, hero: Hero): Offer {
  const { left, max } = resourceOf(hero);
  const { hp, conditions } = hero.vitals;
  const isWell =
    hp >= heroNumbers(readSheet(hero.sheet)).maxHp && left === max && conditions.length === 0;
  const needless = isWell ? `${hero.name} needs no care.` : null;
  const bar = hero.fallen ? `${hero.name} has fallen. Only resurrection helps.` : needless;
  return inGold(`Temple care for ${hero.name}`, house.prices.templeRecovery, bar);
}

/** A Company with nobody alive could never earn the price, so the Temple raises one for nothing. */
export function resurrectionOffer(table: Table, house: House, hero: Hero): Offer {
  const name = `Resurrection of ${hero.name}`;
  const { level } = readSheet(hero.sheet);
  const price = house.prices.resurrection * level;
  const isForlorn = table.state.party.heroes.every(({ fallen }) => fallen) && goldOf(table) < price;
  if (isForlorn) return inGold(name, 0, null, 'Free, as nobody else is alive');
  const working = `${formatNumber(house.prices.resurrection)} × level ${level} = ${formatNumber(price)} gold`;
  return inGold(name, price, hero.fallen ? null : `${hero.name} is alive.`, working);
}

export function lodgingOffer(table: Table, house: House): Offer {
  const bar = companyOf(table).isLodged
    ? 'A Rested is waiting already, and it never stacks.'
    : null;
  return inGold('Lodging', house.prices.lodging, bar);
}
