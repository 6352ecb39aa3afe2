import { requireHero } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { lookUp } from '@/lib/engine/fields';
import { coinChange, itemChanges } from '@/lib/engine/ledger/share-out';
import { writeReceipt } from '@/lib/engine/ledger/write-receipt';
import { changeSheet } from '@/lib/engine/party/hero-commands';
import { recount, tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { PURSE, type Holding } from '@/lib/engine/state/party';
import { readSheet } from '../actor-state';
import type { CommandOf } from '../commands';
import { changeCompany, companyOf } from '../company';
import { houseOf } from '../settings';
import type { OddwaterPlay } from '../types';
import {
  benefitOffer,
  improvementOffer,
  levelOffer,
  spellOffer,
  supplyOffer,
  whyNot,
  type Offer,
} from './offers';

const NOT_SOLD = 'Town has no such thing for sale.';

/** Takes the price, or refuses. Returns the name of the undo step. */
export function buy(play: OddwaterPlay, offer: Offer, goods: Holding[] = []): string {
  const reason = whyNot(play, offer);
  if (reason) refuse(reason);
  const { name, price, payer, working } = offer;
  const cost = payer
    ? { holder: payer.id, kind: 'xp', item: '', amount: -price }
    : coinChange(PURSE, -price);
  writeReceipt(play, {
    name,
    reason: 'spent',
    changes: [cost, ...goods],
    working,
    mayBeEmpty: true,
  });
  return `buying ${name}`;
}

/** A living hero's current HP rise with their maximum. */
export function buyLevel(play: OddwaterPlay, { heroId }: CommandOf<'buyLevel'>): string {
  const hero = requireHero(play, heroId);
  const sheet = readSheet(hero.sheet);
  const deed = buy(play, levelOffer(hero, play.settings.levelCap));
  changeSheet(play, hero, { ...sheet, level: sheet.level + 1 });
  tell(play, say`${hero} reaches level ${sheet.level + 1}`);
  recount(play, { what: 'tiding', text: `${hero.name} reached level ${sheet.level + 1}` });
  return deed;
}

export function improve(play: OddwaterPlay, { heroId, what }: CommandOf<'improve'>): string {
  const hero = requireHero(play, heroId);
  const sheet = readSheet(hero.sheet);
  const deed = buy(play, improvementOffer(houseOf(play.ruleSettings), hero, what));
  changeSheet(play, hero, { ...sheet, [what]: sheet[what] + 1 });
  return deed;
}

export function learnSpell(play: OddwaterPlay, { spellId }: CommandOf<'learnSpell'>): string {
  const spell = lookUp(houseOf(play.ruleSettings).spells, spellId) ?? refuse(NOT_SOLD);
  const deed = buy(play, spellOffer(play, spellId, spell));
  changeCompany(play, { spells: [...companyOf(play).spells, spellId] });
  return deed;
}

export function buyBenefit(play: OddwaterPlay, { benefitId }: CommandOf<'buyBenefit'>): string {
  const benefit = lookUp(houseOf(play.ruleSettings).benefits, benefitId) ?? refuse(NOT_SOLD);
  const deed = buy(play, benefitOffer(play, benefitId, benefit));
  changeCompany(play, { benefits: [...companyOf(play).benefits, benefitId] });
  return deed;
}

export function buySupply(play: OddwaterPlay, { supplyId, count }: CommandOf<'buySupply'>): string {
  const supply = lookUp(houseOf(play.ruleSettings).supplies, supplyId) ?? refuse(NOT_SOLD);
  const goods = itemChanges(PURSE, [{ name: supply.name, count }]);
  return buy(play, supplyOffer(play, supply, count), goods);
}
