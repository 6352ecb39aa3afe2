import { signed } from '@/lib/dice';
import { refuse } from '@/lib/engine/refusal';
import { CONDITIONS } from '../conditions';
import { abilityModifier, DAMAGE_TYPES, type Ability, type Creature } from '../creature';
import { readDefence } from '../reader';

// The lines of a stat block that are lists, read from what the GM typed.

const WEAPON_DAMAGE = ['bludgeoning', 'piercing', 'slashing'];
const CONDITION_NAMES = CONDITIONS.filter(({ harmful }) => harmful).map(({ name }) =>
  name.toLowerCase(),
);
const CONDITION_SPELLINGS = new Map([
  ['exhausted', 'exhaustion'],
  ['paralysed', 'paralyzed'],
]);

function itemsOf(text: string): string[] {
  return text
    .split(/[,;]| and /i)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** Any start of a name will do, if only one has it. */
function named<Name extends string>(typed: string, what: string, names: readonly Name[]): Name {
  const [only, another] = names.filter((name) =>
    name.toLowerCase().startsWith(typed.toLowerCase()),
  );
  if (only && !another) return only;
  return refuse(`"${typed}" is not ${what}. Choose from ${names.join(', ')}.`);
}

export function proficiencyOf({ cr }: Creature): number {
  return Math.max(2, 1 + Math.ceil(cr / 4));
}

/** "Stealth +6, Perception". A name alone has the bonus of a creature proficient in it. */
export function readBonuses(
  text: string,
  what: string,
  abilityOf: Record<string, Ability>,
  creature: Creature,
): [name: string, bonus: number][] {
  return itemsOf(text.replace(/[−–]/g, '-')).map((item) => {
    const [, word = item, bonus] = /^([a-z ]+?) *([+-]? ?\d+)$/i.exec(item) ?? [];
    const name = named(word, what, Object.keys(abilityOf));
    if (bonus !== undefined) return [name, Number(bonus.replace(' ', ''))];
    const score = creature.abilities[abilityOf[name] ?? 'str'];
    return [name, abilityModifier(score) + proficiencyOf(creature)];
  });
}

export function writeBonuses(bonuses: readonly (readonly [string, number])[]): string {
  return bonuses.map(([name, bonus]) => `${name} ${signed(bonus)}`).join(', ');
}

function defencesIn(clause: string): string[] {
  const plain = clause.replace(/ damage$/i, '');
  const items = itemsOf(plain);
  // A single word can only be meant as a type, so a slip is caught here and not at the table.
  if (items.every((item) => !item.includes(' '))) {
    return items.map((item) => named(item, 'a damage type', DAMAGE_TYPES));
  }
  // In "cold, slashing from nonmagical attacks", the condition is on the weapon damage alone.
  const [, first = '', rest = ''] = /^(\w+), *(.+)$/.exec(clause) ?? [];
  const type = DAMAGE_TYPES.find((each) => each === first.toLowerCase());
  return type && !WEAPON_DAMAGE.includes(type) ? [type, ...defencesIn(rest)] : [clause];
}

/** "cold, fire; slashing from nonmagical attacks". */
export function readDefences(text: string): string[] {
  return [...new Set(text.split(';').flatMap((clause) => defencesIn(clause.trim())))];
}

/** Says which of these defences the tracker will not apply. Blank if it applies them all. */
export function defencesLeftOver(texts: readonly string[]): string {
  const left = texts.filter((text) => readDefence(text).types.length === 0);
  return left.length > 0 ? `Left to you: ${left.join('; ')}` : '';
}

export function readConditions(text: string): string[] {
  const words = itemsOf(text.toLowerCase()).map((word) => CONDITION_SPELLINGS.get(word) ?? word);
  return [...new Set(words.map((word) => named(word, 'a condition', CONDITION_NAMES)))];
}
