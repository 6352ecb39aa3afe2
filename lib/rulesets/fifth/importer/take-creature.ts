import { diceRange } from '@/lib/dice';
import { acSchema, maxHpSchema } from '@/lib/engine/inputs';
import { checked } from '@/lib/engine/parse-once';
import type { StatBlock } from '@/lib/engine/printed';
import { essentialsOf, orGuess, rollable } from '@/lib/engine/printed-figures';
import { refuse } from '@/lib/engine/refusal';
import { listOf, sameName } from '@/lib/engine/words';
import {
  ABILITIES,
  ABILITY_NAMES,
  abilityModifier,
  ACTION_LISTS,
  creatureSchema,
  initiativeBonusSchema,
  SKILLS,
  type Creature,
} from '../creature';
import { parseCr, xpForCr } from '../experience';
import { improvise } from '../improvise';
import { readCreature, readDefence } from '../reader';
import { unrolledIn } from './unrolled';

/** As many as the editor takes. */
const MOST_ENTRIES = 60;

function abilitiesOf({ abilities = {} }: StatBlock, notes: string[]): Creature['abilities'] {
  const missing = ABILITIES.filter((ability) => abilities[ability] === undefined);
  const named = listOf(missing.map((ability) => ABILITY_NAMES[ability]));
  if (missing.length === ABILITIES.length) notes.push('It gives no ability scores, so each is 10.');
  else if (missing.length > 0) notes.push(`It gives no score for ${named}, so 10 stands in.`);
  const { str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10 } = abilities;
  return { str, dex, con, int, wis, cha };
}

function skillsOf({ skills = {} }: StatBlock, notes: string[]): Creature['skills'] {
  const known = Object.entries(skills).flatMap(([typed, bonus]) => {
    const letters = (name: string): string => name.replace(/[^a-z]/gi, '');
    const skill = Object.keys(SKILLS).find((name) => sameName(letters(name), letters(typed)));
    if (!skill) notes.push(`“${typed}” is no 5e skill, and is left out.`);
    return skill ? [[skill, bonus] as const] : [];
  });
  return Object.fromEntries(known);
}

function hitDiceOf({ hitDice }: StatBlock, hp: number, notes: string[]): string {
  if (!hitDice) return String(hp);
  const dice = rollable(hitDice);
  const range = dice && diceRange(dice);
  if (dice && range && hp >= range.min && hp <= Math.max(range.max, 1)) return dice;
  const fault = dice ? `cannot come to ${hp}` : 'cannot be rolled';
  notes.push(`Its hit dice, “${hitDice}”, ${fault}, so its HP are fixed.`);
  return String(hp);
}

/** Only a bonus that Dexterity does not give is kept. */
function ownInitiative(
  { initiative }: StatBlock,
  dex: number,
  notes: string[],
): Pick<Creature, 'initiative'> {
  if (initiative === undefined || initiative === abilityModifier(dex)) return {};
  if (initiativeBonusSchema.safeParse(initiative).success) return { initiative };
  notes.push(`An initiative bonus of ${initiative} is out of range, so it rolls with Dexterity.`);
  return {};
}

function withEntries(creature: Creature, printed: StatBlock, notes: string[]): Creature {
  const worded = { ...creature };
  for (const list of ACTION_LISTS) {
    const entries = (printed[list] ?? []).map(({ name, text }) => ({ name: name || 'Note', text }));
    if (entries.length > 0) worded[list] = entries.slice(0, MOST_ENTRIES);
    const extra = entries[MOST_ENTRIES]?.name;
    if (extra)
      notes.push(
        `A list holds ${MOST_ENTRIES} entries, so “${extra}” and those after it are left out.`,
      );
  }
  const read = readCreature(worded);
  const { legendaryCount } = printed;
  return legendaryCount && read.legendaryActions.length > 0 ? { ...read, legendaryCount } : read;
}

export function takeCreature(printed: StatBlock, notes: string[]): Creature {
  const essentials = essentialsOf(printed, notes);
  checked(acSchema, essentials.ac);
  checked(maxHpSchema, essentials.hp);
  const written = orGuess(printed.cr, 0, 'challenge rating', notes);
  const cr = parseCr(String(written)) ?? refuse(`${written} is not a challenge rating.`);
  const abilities = abilitiesOf(printed, notes);
  const skills = skillsOf(printed, notes);
  const plain = improvise(essentials);
  const { subtype, acNote, immune = [], resistant = [], vulnerable = [] } = printed;

  const figured: Creature = {
    ...plain,
    id: 'imported',
    size: printed.size ?? plain.size,
    // The rules know a type, such as undead, in lower case.
    type: printed.type?.replace(/^\w+/, (word) => word.toLowerCase()) || plain.type,
    ...(subtype && { subtype }),
    alignment: printed.alignment ?? '',
    ...(acNote && { acNote }),
    hitDice: hitDiceOf(printed, essentials.hp, notes),
    speed: printed.speed ?? '',
    ...ownInitiative(printed, abilities.dex, notes),
    abilities,
    saves: printed.saves ?? {},
    skills,
    defences: {
      immune: immune.map(readDefence),
      resistant: resistant.map(readDefence),
      vulnerable: vulnerable.map(readDefence),
    },
    conditionImmunities: (printed.conditionImmunities ?? []).map((name) => name.toLowerCase()),
    senses: printed.senses ?? '',
    passivePerception:
      printed.passivePerception ?? 10 + (skills.Perception ?? abilityModifier(abilities.wis)),
    languages: printed.languages ?? '',
    cr,
    source: printed.source || 'Imported',
  };
  const creature = withEntries(figured, printed, notes);
  notes.push(...unrolledIn(creature));
  const hasAttack = creature.actions.some(({ toHit }) => toHit !== undefined);
  return checked(creatureSchema, { ...creature, xp: printed.xp ?? xpForCr(cr, hasAttack) });
}
