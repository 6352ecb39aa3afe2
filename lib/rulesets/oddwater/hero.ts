import * as z from 'zod';
import { wholeNumber } from '@/lib/engine/inputs';
import { sameName } from '@/lib/engine/words';
import { nameSchema } from '@/lib/prep/records/fields';
import { actionSchema, haveOwnIds } from './action';
import { defencesSchema } from './elements';
import { diceSchema, labelSchema, modifier } from './fields';

export const MAX_LEVEL = 12;
const XP_PER_LEVEL = 60;
const HP_PER_STEP = 3;
const LEAST_MANA = 2;

/** A piece of legacy gear. It is copied onto the sheet of whoever equips it. */
export const gearSchema = z.object({
  name: nameSchema,
  bonus: modifier('A gear bonus'),
  /** The callings that it suits. With none listed, it suits everyone. */
  suits: z.array(labelSchema).max(20).default([]),
});

const borneGearSchema = gearSchema.extend({
  /** Set on a piece from the Company's stock: its house value when it was last looked at. */
  listedBonus: z.int().optional(),
});

const USUAL_ACTIONS = [
  { id: 'strike', name: 'Strike' },
  { id: 'defend', name: 'Defend', targets: 'self', effect: 'none', status: { name: 'Defend' } },
].map((action) => actionSchema.parse(action));

function steps(what: string): z.ZodDefault<z.ZodInt> {
  return wholeNumber(what, 0, 99).default(0);
}

export const heroSheetSchema = defencesSchema.extend({
  calling: labelSchema.default(''),
  /** Which of the heroes that come with the game this is, if any. */
  origin: labelSchema.default(''),
  level: wholeNumber('Level', 1, MAX_LEVEL).default(1),
  baseHp: wholeNumber('Base HP', 1, 9999),
  baseAttack: modifier('Base Attack').default(0),
  baseAc: wholeNumber('Base AC', 0, 99),
  initiative: modifier('Initiative').default(0),
  die: diceSchema.default('1d6'),
  baseDamageBonus: modifier('The damage bonus').default(0),
  /** With none, the hero uses stamina. */
  baseMana: steps('Base mana'),
  baseStamina: wholeNumber('Base stamina', 0, 99).default(2),
  attackTraining: steps('Attack training'),
  healthTraining: steps('Health training'),
  resourceTraining: steps('Resource training'),
  weaponRank: steps('Weapon rank'),
  armourRank: steps('Armour rank'),
  weapon: borneGearSchema.nullable().default(null),
  armour: borneGearSchema.nullable().default(null),
  actions: z
    .array(actionSchema)
    .max(30, 'A hero can have 30 actions at most.')
    .refine(haveOwnIds, 'Two actions have the same id.')
    .default(USUAL_ACTIONS),
});

export type Gear = z.infer<typeof gearSchema>;
export type HeroSheet = z.infer<typeof heroSheetSchema>;

export interface HeroNumbers {
  maxHp: number;
  attack: number;
  ac: number;
  damageBonus: number;
  spellBonus: number;
  resource: 'mana' | 'stamina';
  maxResource: number;
  /** In XP. Null at the highest level. */
  nextLevelCost: number | null;
}

export function suits(gear: Gear, { calling }: HeroSheet): boolean {
  return gear.suits.length === 0 || gear.suits.some((each) => sameName(each, calling));
}

function legacyBonus(gear: Gear | null, sheet: HeroSheet): number {
  return gear && suits(gear, sheet) ? gear.bonus : 0;
}

/** `attackBuff` is what the adventure under way has added. */
export function heroNumbers(sheet: HeroSheet, attackBuff = 0): HeroNumbers {
  const levelsGained = sheet.level - 1;
  const usesMana = sheet.baseMana > 0;
  const baseResource = usesMana ? Math.max(LEAST_MANA, sheet.baseMana) : sheet.baseStamina;
  const spellBonus = sheet.baseDamageBonus + legacyBonus(sheet.weapon, sheet);
  return {
    maxHp: sheet.baseHp + HP_PER_STEP * (levelsGained + sheet.healthTraining),
    attack: sheet.baseAttack + levelsGained + sheet.attackTraining + attackBuff,
    ac: sheet.baseAc + legacyBonus(sheet.armour, sheet) + sheet.armourRank,
    damageBonus: spellBonus + sheet.weaponRank,
    spellBonus,
    resource: usesMana ? 'mana' : 'stamina',
    maxResource: baseResource + sheet.resourceTraining,
    nextLevelCost: sheet.level < MAX_LEVEL ? XP_PER_LEVEL * sheet.level : null,
  };
}
