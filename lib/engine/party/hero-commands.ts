import * as z from 'zod';
import { idSchema, nameSchema } from '@/lib/prep/records/fields';
import { dropShape } from '../actor/shapes';
import { heroActor, requireHero } from '../actors';
import { defineCommand } from '../command';
import { say } from '../events';
import { wholeNumber } from '../inputs';
import { purseInWords } from '../ledger/holdings';
import { writeReceipt } from '../ledger/write-receipt';
import { newId, tell, type Play } from '../play';
import { refuse } from '../refusal';
import { PURSE, type Hero } from '../state/party';
import { hasRoomFor, requireRoomFor } from './active-limit';
import { requireWithinCap } from './level-cap';

const MAX_HEROES = 200;

const playerSchema = z.string().trim().max(200, "A player's name can be 200 characters at most.");

const companionSchema = z
  .object({ employerId: idSchema.nullable(), share: wholeNumber('A share', 0, 100) })
  .nullable();

function checkEmployer(play: Play, { id, companion }: Hero): void {
  if (!companion?.employerId) return;
  if (companion.employerId === id) refuse('A companion cannot be their own employer.');
  requireHero(play, companion.employerId);
}

type Newcomer = Pick<Hero, 'name' | 'player' | 'companion' | 'sheet'>;

/** A newcomer never displaces anyone: with no active place free, they wait in reserve. */
export function welcome(play: Play, { sheet: typed, ...newcomer }: Newcomer): Hero {
  const { heroes } = play.state.party;
  if (heroes.length >= MAX_HEROES) refuse(`A party can list ${MAX_HEROES} members at most.`);
  const sheet = play.rules.check('hero', typed);
  requireWithinCap(play, sheet);
  const id = newId(play);
  const hero: Hero = {
    id,
    ...newcomer,
    inReserve: !hasRoomFor(play, { id, ...newcomer }),
    absent: false,
    fallen: false,
    vitals: { hp: play.rules.describeHero(sheet).maxHp, tempHp: 0, conditions: [] },
    sheet,
  };
  checkEmployer(play, hero);
  heroes.push(hero);
  tell(play, say`${hero} joins ${purseInWords(play.rules)}${hero.inReserve ? ', in reserve' : ''}`);
  return hero;
}

export const addHero = defineCommand({
  schema: z.object({
    type: z.literal('hero.add'),
    name: nameSchema,
    player: playerSchema.default(''),
    companion: companionSchema.default(null),
    sheet: z.unknown(),
  }),
  run(play, { name, player, companion, sheet }) {
    welcome(play, { name, player, companion, sheet });
    return `adding ${name}`;
  },
});

/** A higher maximum brings as many more HP with it, as a new level does. */
export function changeSheet(play: Play, hero: Hero, typed: unknown): void {
  const sheet = play.rules.check('hero', typed);
  requireWithinCap(play, sheet, hero.sheet);
  const before = play.rules.describeHero(hero.sheet).maxHp;
  const { maxHp } = play.rules.describeHero(sheet);
  const gained = hero.vitals.hp > 0 ? Math.max(maxHp - before, 0) : 0;
  hero.sheet = sheet;
  const { vitals } = hero;
  if (vitals.shape) vitals.shape.ownHp = Math.min(vitals.shape.ownHp + gained, maxHp);
  // The rules may hold them to less than their sheet says, as exhaustion does.
  else vitals.hp = Math.min(vitals.hp + gained, heroActor(play, hero).maxHp);
}

const changesSchema = z
  .object({
    name: nameSchema,
    player: playerSchema,
    companion: companionSchema,
    inReserve: z.boolean(),
    absent: z.boolean(),
    fallen: z.boolean(),
    sheet: z.unknown(),
  })
  .partial();

const STATUS_WORDS = [
  { flag: 'inReserve', on: 'goes into reserve', off: 'is active again' },
  { flag: 'absent', on: 'is absent tonight', off: 'is here tonight' },
  { flag: 'fallen', on: 'has fallen', off: 'lives again' },
] as const;

export const editHero = defineCommand({
  schema: z.object({
    type: z.literal('hero.edit'),
    heroId: idSchema,
    changes: changesSchema,
    /** Goes into reserve first, which frees an active place. */
    inPlaceOf: idSchema.optional(),
  }),
  run(play, { heroId, inPlaceOf, changes: { sheet, ...changes } }) {
    const hero = requireHero(play, heroId);
    if (inPlaceOf !== undefined) {
      const relieved = requireHero(play, inPlaceOf);
      relieved.inReserve = true;
      tell(play, say`${relieved} goes into reserve`);
    }
    if (changes.name !== undefined && changes.name !== hero.name) {
      tell(play, say`${hero} is now called ${changes.name}`);
    }
    for (const { flag, on, off } of STATUS_WORDS) {
      if (changes[flag] === !hero[flag]) tell(play, say`${hero} ${changes[flag] ? on : off}`);
    }
    if (changes.fallen) dropShape(play, heroActor(play, hero));
    if (changes.fallen === !hero.fallen) hero.vitals.hp = changes.fallen ? 0 : 1;
    const heldAPlace = !hero.inReserve && hero.companion === null;
    Object.assign(hero, changes);
    if (!heldAPlace && !hero.inReserve) requireRoomFor(play, hero);
    if (changes.fallen) play.rules.downedByHand?.(play, heroActor(play, hero));
    checkEmployer(play, hero);
    if (sheet !== undefined) {
      changeSheet(play, hero, sheet);
      tell(play, say`${hero}'s sheet is changed by hand`);
    }
    if (changes.absent === undefined) return `changing ${hero.name}`;
    return `marking ${hero.name} ${changes.absent ? 'absent' : 'here'}`;
  },
});

/** XP leaves with the hero. Their coin and gear stay with the party. */
function closeAccount(play: Play, hero: Hero): void {
  const held = play.state.party.holdings.filter(({ holder }) => holder === hero.id);
  if (held.length === 0) return;
  const emptied = held.map((holding) => ({ ...holding, amount: -holding.amount }));
  const inherited = held
    .filter(({ kind }) => kind === 'coin' || kind === 'item')
    .map((holding) => ({ ...holding, holder: PURSE }));
  writeReceipt(play, {
    name: `${hero.name} leaves the party`,
    reason: 'given',
    changes: [...emptied, ...inherited],
  });
}

export const removeHero = defineCommand({
  schema: z.object({ type: z.literal('hero.remove'), heroId: idSchema }),
  run(play, { heroId }) {
    const { party, fights } = play.state;
    const hero = requireHero(play, heroId);
    const fight = fights.find(({ combatants }) => combatants.some(({ id }) => id === heroId));
    if (fight) refuse(`${hero.name} is in ${fight.name}. Take them out of that fight first.`);

    tell(play, say`${hero} leaves the party`);
    closeAccount(play, hero);
    party.heroes = party.heroes.filter(({ id }) => id !== heroId);
    for (const { companion } of party.heroes) {
      if (companion?.employerId === heroId) companion.employerId = null;
    }
    return `removing ${hero.name}`;
  },
});
