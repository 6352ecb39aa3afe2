import { hasDice, signed } from '@/lib/dice';
import { checked } from '@/lib/engine/parse-once';
import type { Bases } from '@/lib/engine/reskin/contract';
import {
  ABILITIES,
  ABILITY_NAMES,
  initiativeOf,
  shortAbilityName,
  SKILLS,
  type Ability,
  type Creature,
  type Defences,
} from '../creature';
import { writeDefences } from '../describe';
import { formatCr, parseCr } from '../experience';
import { applyChanges } from './apply-changes';
import { changesSchema, type Changes } from './changes-schema';
import {
  defencesLeftOver,
  readBonuses,
  readConditions,
  readDefences,
  writeBonuses,
} from './typed-lists';

/** One thing in a stat block that is typed over. */
export interface Figure {
  label: string;
  write(creature: Creature): string;
  /** The changes with this text in them, still to be checked. */
  read(text: string, changes: Changes, creature: Creature): Record<string, unknown>;
  /** The changes with this figure left to the base. */
  putBack(changes: Changes): Changes;
  /** What the GM should know of how it was understood. */
  note?(creature: Creature): string;
}

export const SIZES = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'];
const USUAL_LEGENDARY_COUNT = 3;
const SAVE_ABILITIES = Object.fromEntries(ABILITIES.map((each) => [ABILITY_NAMES[each], each]));

/** Stored changes hold no key that says nothing. */
export function tidied<Shape extends object>(changes: Shape): Shape {
  return Object.fromEntries(
    Object.entries(changes).filter(([, value]) => value !== undefined),
  ) as Shape;
}

/** Anything else is NaN, which the schema refuses in a sentence that names the figure. */
function wholeIn(text: string): number {
  return /^\d+$/.test(text) ? Number(text) : NaN;
}

function bonusIn(text: string): number {
  return /^[+−-]?\d+$/.test(text) ? Number(text.replace('−', '-')) : NaN;
}

function field(
  key: keyof Changes,
  label: string,
  write: Figure['write'],
  valueOf: (text: string, creature: Creature) => unknown = (text) => text,
): Figure {
  return {
    label,
    write,
    read: (text, changes, creature) => ({ ...changes, [key]: valueOf(text, creature) }),
    putBack: (changes) => tidied({ ...changes, [key]: undefined }),
  };
}

function defence(key: keyof Defences, label: string): Figure {
  const textsOf = ({ defences }: Creature): string[] => defences[key].map(({ text }) => text);
  return {
    ...field(key, label, (creature) => writeDefences(textsOf(creature)), readDefences),
    note: (creature) => defencesLeftOver(textsOf(creature)),
  };
}

export function scoreFigure(ability: Ability): Figure {
  return {
    label: ABILITY_NAMES[ability],
    write: ({ abilities }) => String(abilities[ability]),
    read: (text, changes) => ({
      ...changes,
      abilities: { ...changes.abilities, [ability]: wholeIn(text) },
    }),
    putBack(changes) {
      const others = tidied({ ...changes.abilities, [ability]: undefined });
      return tidied({ ...changes, abilities: Object.keys(others).length > 0 ? others : undefined });
    },
  };
}

function writeSaves({ saves }: Creature): string {
  return writeBonuses(
    ABILITIES.flatMap((ability) => {
      const bonus = saves[ability];
      return bonus === undefined ? [] : [[shortAbilityName(ability), bonus] as const];
    }),
  );
}

function readSaves(text: string, creature: Creature): unknown {
  const bonuses = readBonuses(text, 'an ability', SAVE_ABILITIES, creature);
  return Object.fromEntries(bonuses.map(([name, bonus]) => [SAVE_ABILITIES[name], bonus]));
}

const hitDice: Figure = {
  ...field('hitDice', 'Hit dice', (creature) =>
    hasDice(creature.hitDice) ? creature.hitDice : '',
  ),
  read: (text, changes, { hp }) =>
    text === '' ? tidied({ ...changes, hp, hitDice: undefined }) : { ...changes, hitDice: text },
};

export const FIGURES = {
  size: field('size', 'Size', ({ size }) => size),
  // The rules know a type, such as undead, in lower case.
  type: field(
    'type',
    'Type',
    ({ type }) => type,
    (text) => text.replace(/^\w+/, (word) => word.toLowerCase()),
  ),
  subtype: field('subtype', 'Subtype', ({ subtype = '' }) => subtype),
  alignment: field('alignment', 'Alignment', ({ alignment }) => alignment),
  ac: field('ac', 'AC', ({ ac }) => String(ac), wholeIn),
  acNote: field('acNote', 'Armour', ({ acNote = '' }) => acNote),
  hp: field('hp', 'HP', ({ hp }) => String(hp), wholeIn),
  hitDice,
  initiative: field(
    'initiative',
    'Initiative',
    (creature) => signed(initiativeOf(creature)),
    bonusIn,
  ),
  cr: field('cr', 'CR', ({ cr }) => formatCr(cr), parseCr),
  speed: field(
    'speed',
    'Speed',
    ({ speed }) => speed,
    (text) => text.replace(/^\d+$/, '$& ft.'),
  ),
  saves: field('saves', 'Saves', writeSaves, readSaves),
  skills: field(
    'skills',
    'Skills',
    ({ skills }) => writeBonuses(Object.entries(skills)),
    (text, creature) => Object.fromEntries(readBonuses(text, 'a skill', SKILLS, creature)),
  ),
  vulnerable: defence('vulnerable', 'Vulnerable'),
  resistant: defence('resistant', 'Resistant'),
  immune: defence('immune', 'Immune'),
  conditionImmunities: field(
    'conditionImmunities',
    'Cannot be',
    ({ conditionImmunities }) => conditionImmunities.join(', ').replace('exhaustion', 'exhausted'),
    readConditions,
  ),
  senses: field('senses', 'Senses', ({ senses }) => senses),
  passivePerception: field(
    'passivePerception',
    'Passive Perception',
    ({ passivePerception }) => String(passivePerception),
    wholeIn,
  ),
  languages: field('languages', 'Languages', ({ languages }) => languages),
  legendaryCount: field(
    'legendaryCount',
    'Legendary actions a round',
    ({ legendaryCount = USUAL_LEGENDARY_COUNT }) => String(legendaryCount),
    wholeIn,
  ),
} satisfies Record<string, Figure>;

export const EVERY_FIGURE = [...Object.values(FIGURES), ...ABILITIES.map(scoreFigure)];

/** The changes with a figure typed over. Refuses text that does not fit. */
export function withTyped(
  bases: Bases<Creature>,
  changes: Changes,
  figure: Figure,
  text: string,
): Changes {
  return checked(changesSchema, figure.read(text.trim(), changes, applyChanges(bases, changes)));
}

/** A figure that is typed back to what it would be anyway follows the base again. */
export function withoutNeedless(bases: Bases<Creature>, changes: Changes, figure: Figure): Changes {
  const without = figure.putBack(changes);
  const [shown, otherwise] = [changes, without].map((each) =>
    figure.write(applyChanges(bases, each)),
  );
  return shown === otherwise ? without : changes;
}

export function isChanged(changes: Changes, figure: Figure): boolean {
  return JSON.stringify(figure.putBack(changes)) !== JSON.stringify(changes);
}
