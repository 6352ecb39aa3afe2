import { heroActor, requireHero } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { passTurns } from '@/lib/engine/places/pass-time';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Hero } from '@/lib/engine/state/party';
import { clockWords, DAY_MINUTES, SPANS, TURN_MINUTES } from '@/lib/places/clock';
import { resourceOf, setResource } from '../actor-state';
import type { CommandOf } from '../commands';
import { changeCompany } from '../company';
import { houseOf } from '../settings';
import type { OddwaterPlay } from '../types';
import { buy } from './buy';
import { lodgingOffer, resurrectionOffer, templeRecoveryOffer, whyTownIsShut } from './offers';

const MORNING = 8 * SPANS.hour;
const SHORTEST_NIGHT = 8 * SPANS.hour;

export function refresh(play: OddwaterPlay, hero: Hero): void {
  hero.vitals.hp = heroActor(play, hero).maxHp;
  setResource(hero, resourceOf(hero).max);
}

function refreshTheLiving(play: OddwaterPlay): void {
  for (const hero of play.state.party.heroes) if (!hero.fallen) refresh(play, hero);
}

/** It neither gives nor spends Rested, and cures nothing. */
export function recover(play: OddwaterPlay): string {
  const shut = whyTownIsShut(play);
  if (shut) refuse(shut);
  refreshTheLiving(play);
  tell(play, say`The living recover their HP, mana and stamina`);
  return 'the free recovery';
}

function sleepUntilMorning(play: OddwaterPlay): void {
  const { clock } = play.state;
  const sinceMorning = (clock.minutes + DAY_MINUTES - MORNING) % DAY_MINUTES;
  const minutes = Math.max(DAY_MINUTES - sinceMorning, SHORTEST_NIGHT);
  passTurns(play, Math.ceil(minutes / TURN_MINUTES), 'resting');
  tell(play, say`The night passes: ${clockWords(clock.minutes)}`);
}

export function lodge(play: OddwaterPlay): string {
  const deed = buy(play, lodgingOffer(play, houseOf(play.ruleSettings)));
  sleepUntilMorning(play);
  refreshTheLiving(play);
  changeCompany(play, { isLodged: true });
  tell(play, say`The Company sleeps well. Rested waits for the next adventure`);
  return deed;
}

export function templeRecovery(
  play: OddwaterPlay,
  { heroId }: CommandOf<'templeRecovery'>,
): string {
  const hero = requireHero(play, heroId);
  const deed = buy(play, templeRecoveryOffer(houseOf(play.ruleSettings), hero));
  refresh(play, hero);
  hero.vitals.conditions = [];
  tell(play, say`${hero} is restored and cured`);
  return deed;
}

export function resurrect(play: OddwaterPlay, { heroId }: CommandOf<'resurrect'>): string {
  const hero = requireHero(play, heroId);
  const deed = buy(play, resurrectionOffer(play, houseOf(play.ruleSettings), hero));
  hero.fallen = false;
  refresh(play, hero);
  tell(play, say`${hero} lives again`);
  return deed;
}
