import { checked } from '@/lib/engine/parse-once';
import type {
  Importer,
  PrintedAttack,
  PrintedCreature,
  PrintedEntry,
  StatBlock,
  StatLine,
} from '@/lib/engine/printed';
import {
  clipped,
  damageOf,
  deedsOf,
  hitDiceCount,
  orGuess,
  rollable,
} from '@/lib/engine/printed-figures';
import { listOf } from '@/lib/engine/words';
import { creatureSchema, type Creature } from './creature';
import { heroSheetSchema, type HeroSheet } from './hero';
import { hitDiceForHp, hitDiceSchema } from './hit-dice';
import { findCalling, usualFigures } from './party/callings';

const MOST_ATTACKS = 9;
const MOST_BLOWS = 12;
const MOST_SPECIALS = 40;

function firstOf<Part extends { name: string }>(
  parts: Part[],
  most: number,
  notes: string[],
): Part[] {
  const left = parts.slice(most).map(({ name }) => name);
  if (left.length > 0) notes.push(`There is no room for ${listOf(left)}.`);
  return parts.slice(0, most);
}

function defencesOf(block: StatBlock): PrintedEntry[] {
  const { immune = [], conditionImmunities = [], resistant = [], vulnerable = [] } = block;
  return [
    { name: 'Immune', text: [...immune, ...conditionImmunities].join('; ') },
    { name: 'Resistant', text: resistant.join('; ') },
    { name: 'Vulnerable', text: vulnerable.join('; ') },
  ].filter(({ text }) => text);
}

/** 30 feet is Move 12. */
function moveOf({ speed = '' }: StatBlock): number | undefined {
  const feet = /^(\d{1,3}) ?f/i.exec(speed)?.[1];
  return feet ? Math.min(Math.round(Number(feet) * 0.4), 99) : undefined;
}

/** Its HP and damage are on another scale, so only its hit dice, AC and speed carry over. */
function asStatLine(printed: PrintedCreature, notes: string[]): StatLine {
  if (printed.layout === 'statLine') return printed;
  const { name, type, ac, hp } = printed;
  const { blows, others } = deedsOf(printed);
  const count = hitDiceCount(printed);
  notes.push(
    'It is a modern stat block, converted roughly: its hit dice become d6, each attack does 1d6, and its entries and defences are kept as text.',
  );
  return {
    ...{ layout: 'statLine', name, type, ac },
    hitDice: count ? String(Math.min(count, 99)) : hp ? hitDiceForHp(hp / 2) : undefined,
    move: moveOf(printed),
    attacks: blows.map((blow) => ({ ...blow, damage: blow.damage && '1d6' })),
    specials: [...defencesOf(printed), ...others],
  };
}

function hitDiceOf({ hitDice, hp }: StatLine, notes: string[]): string {
  const guess = hitDiceForHp(hp ?? 4);
  const { data } = hitDiceSchema.safeParse(orGuess(hitDice, guess, 'hit dice', notes));
  if (!data) notes.push(`Its hit dice, “${hitDice}”, are not understood, and are set to ${guess}.`);
  return data ?? guess;
}

function specialOf({ name, text }: PrintedEntry, notes: string[]): PrintedEntry {
  return { name: name || 'Special', text: clipped(text, 1000, name || 'A special', notes) };
}

function attackOf(attack: PrintedAttack, notes: string[]): PrintedAttack {
  const { name, count, onHit = '' } = attack;
  if (count > MOST_BLOWS) notes.push(`${name} is cut from ${count} a round to ${MOST_BLOWS}.`);
  return {
    name,
    count: Math.min(count, MOST_BLOWS),
    damage: damageOf(attack, notes) ?? '',
    onHit: clipped(onHit, 200, `What ${name} does`, notes),
  };
}

export const importer: Importer<Creature, HeroSheet> = {
  ownLayout: 'statLine',
  creature(printed) {
    const notes: string[] = [];
    const line = asStatLine(printed, notes);
    const { name, hp, toHit: bonus, save, xp, move, morale, attacks = [], specials = [] } = line;
    const blows = firstOf(attacks, MOST_ATTACKS, notes).map((each) => attackOf(each, notes));
    const creature = {
      ...{ id: 'imported', name, hp, bonus, save, xp, move, morale },
      type: clipped(line.type ?? '', 60, 'Its type', notes),
      hitDice: hitDiceOf(line, notes),
      ac: orGuess(line.ac, 10, 'AC', notes),
      attacks: blows.length > 0 ? blows : undefined,
      specials: firstOf(specials, MOST_SPECIALS, notes).map((each) => specialOf(each, notes)),
      appearing: rollable(line.appearing),
    };
    return { value: checked(creatureSchema, creature), notes };
  },
  hero(printed) {
    const notes: string[] = [];
    const calling = clipped(printed.calling ?? '', 60, 'Their class', notes);
    const level = orGuess(printed.level, 1, 'level', notes);
    const known = findCalling(calling);
    const usual = known && usualFigures(known, level);
    const sheet = {
      ...{ calling, level, xpBonus: printed.xpBonus, load: usual?.load },
      maxHp: orGuess(printed.maxHp, usual?.maxHp ?? 4, 'HP', notes),
      ac: orGuess(printed.ac, usual?.ac ?? 10, 'AC', notes),
      attackBonus: orGuess(printed.toHit, usual?.attackBonus ?? 0, 'attack bonus', notes),
      save: orGuess(printed.save, usual?.save ?? 15, 'saving throw', notes),
    };
    return { value: checked(heroSheetSchema, sheet), notes };
  },
};
