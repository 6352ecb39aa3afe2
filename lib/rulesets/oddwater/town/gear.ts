import { requireHero, type Table } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { lookUp } from '@/lib/engine/fields';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import type { Hero } from '@/lib/engine/state/party';
import { listOf, sameName } from '@/lib/engine/words';
import { readSheet } from '../actor-state';
import type { CommandOf } from '../commands';
import { stockOf } from '../company';
import { suits, type Gear, type HeroSheet } from '../hero';
import { named } from '../house';
import { houseOf } from '../settings';
import type { OddwaterPlay } from '../types';

export const GEAR_SLOTS = ['weapon', 'armour'] as const;

function copyOf({ name, bonus, suits }: Gear): NonNullable<HeroSheet['weapon']> {
  return { name, bonus, suits, listedBonus: bonus };
}

export function bearersOf({ state }: Table, name: string): Hero[] {
  return state.party.heroes.filter(({ sheet }) =>
    GEAR_SLOTS.some((slot) => sameName(readSheet(sheet)[slot]?.name ?? '', name)),
  );
}

/** Gear stays the Company's while a hero bears it. Anyone may, but it helps only those it suits. */
export function equip(play: OddwaterPlay, { heroId, slot, gearId }: CommandOf<'equip'>): string {
  const hero = requireHero(play, heroId);
  const sheet = readSheet(hero.sheet);
  if (gearId === null) {
    const { name } = sheet[slot] ?? refuse(`${hero.name} has only starter gear there.`);
    hero.sheet = { ...sheet, [slot]: null };
    tell(play, say`${hero} puts ${name} away`);
    return `putting ${name} away`;
  }

  const gear = lookUp(houseOf(play.ruleSettings).gear, gearId);
  if (gear?.slot !== slot) refuse(`There is no such legacy ${slot}.`);
  const others = bearersOf(play, gear.name).filter(({ id }) => id !== heroId);
  if (stockOf(play, gear.name) <= others.length) {
    const bearers = listOf(others.map(({ name }) => name));
    refuse(bearers ? `${gear.name} is borne by ${bearers}.` : `The Company has no ${gear.name}.`);
  }
  hero.sheet = { ...sheet, [slot]: copyOf(gear) };
  tell(
    play,
    say`${hero} takes up ${gear.name}${suits(gear, sheet) ? '' : ', which does not suit them'}`,
  );
  return `equipping ${gear.name}`;
}

/**
 * Brings what heroes bear into line with the Company's stock and, between battles, with the house
 * values. What the GM wrote on a sheet by hand is left alone.
 */
export function reviewGear(play: OddwaterPlay): void {
  const { gear: catalogue } = houseOf(play.ruleSettings);
  const isInBattle = play.state.fights.some(({ round }) => round > 0);
  for (const hero of play.state.party.heroes) {
    for (const slot of GEAR_SLOTS) {
      const sheet = readSheet(hero.sheet);
      const borne = sheet[slot];
      const gear = borne && named(catalogue, borne.name);
      if (!gear || borne.listedBonus === undefined) continue;
      if (bearersOf(play, gear.name).length > stockOf(play, gear.name)) {
        hero.sheet = { ...sheet, [slot]: null };
        tell(play, say`${hero} no longer has ${gear.name}`);
      } else if (!isInBattle && borne.listedBonus !== gear.bonus) {
        hero.sheet = { ...sheet, [slot]: copyOf(gear) };
      }
    }
  }
}
