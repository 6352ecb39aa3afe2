// Most adventures are written in fifth edition's words, which other rules have their own for.
import { lookUp } from '@/lib/engine/fields';
import type { Rulebook } from '@/lib/engine/rule-set';
import { sameName } from '@/lib/engine/words';
import { inWordsOf, type TrapTerms } from '@/lib/places/stocking/traps/trap-terms';

type Ideas = Pick<TrapTerms, 'knack' | 'escape'>;

const ABILITIES: Record<string, Ideas> = {
  Strength: { knack: 'muscle', escape: 'hold' },
  Dexterity: { knack: 'balance', escape: 'dodge' },
  Constitution: { knack: 'muscle', escape: 'endure' },
  Intelligence: { knack: 'wits', escape: 'resist' },
  Wisdom: { knack: 'wits', escape: 'resist' },
  Charisma: { knack: 'wits', escape: 'resist' },
};

const SKILLS: Record<string, string[]> = {
  Strength: ['Athletics'],
  Dexterity: ['Acrobatics', 'Sleight of Hand', 'Stealth'],
  Intelligence: ['Arcana', 'History', 'Investigation', 'Nature', 'Religion'],
  Wisdom: ['Animal Handling', 'Insight', 'Medicine', 'Perception', 'Survival'],
  Charisma: ['Deception', 'Intimidation', 'Performance', 'Persuasion'],
};

const HURTS: Record<string, TrapTerms['hurt']> = {
  bludgeoning: 'crush',
  piercing: 'stab',
  slashing: 'cut',
  cold: 'freeze',
  poison: 'venom',
  acid: 'corrode',
  necrotic: 'wither',
  psychic: 'madden',
};

const STATES: Record<string, TrapTerms['state']> = { poisoned: 'sick', blinded: 'blind' };
const ANY: Ideas = { knack: 'wits', escape: 'dodge' };

function named(words: string, names: readonly string[]): string | undefined {
  const padded = ` ${words.toLowerCase().replace(/[^\p{L}]+/gu, ' ')} `;
  return names.find((name) => padded.includes(` ${name.toLowerCase()} `));
}

/** The skill or ability that some words name, as they name it. */
export function rollNamedIn(words: string, rules: Rulebook): string | undefined {
  const abilities = Object.keys(ABILITIES);
  const short = abilities.map((ability) => ability.slice(0, 3));
  return named(words, [...Object.values(SKILLS).flat(), ...abilities, ...short, ...rules.skills]);
}

/** The rule set's word for it. Blank, for a plain roll, where it has none. */
export function usingOf(written: string, isSave: boolean, rules: Rulebook): string {
  const ability = Object.keys(ABILITIES).find(
    (each) => each.startsWith(written || '?') || SKILLS[each]?.includes(written),
  );
  const known = isSave && rules.saves.length > 0 ? rules.saves : rules.skills;
  const wanted = [written, ability, ability?.slice(0, 3), ability === 'Charisma' && 'Charm'];
  const same = wanted.flatMap((word) => known.filter((name) => word && sameName(name, word)))[0];
  if (same) return same;
  if (!ability && !(isSave && rules.saves.length === 1)) return '';
  const { skill, save } = inWordsOf(rules, ABILITIES[ability ?? ''] ?? ANY);
  return isSave ? save : skill;
}

export function damageTypeOf(written: string, rules: Rulebook): string {
  const hurt = lookUp(HURTS, written);
  return named(written, rules.damageTypes) ?? inWordsOf(rules, { ...ANY, hurt }).damageType;
}

/** The condition that some words inflict, and the word that names it: "is knocked prone". */
export function stateIn(words: string, rules: Rulebook): { condition: string; word: string } {
  const states = [
    ...words.matchAll(
      /\b(?:be|being|is|are|becom(?:es?|ing)|(?:fall|land)(?:s|ing)?|knocked|left) (?=(\w+))/gi,
    ),
  ];
  const conditions = rules.conditions.map(({ name }) => name);
  const found = states.map(([, word = '']) => {
    const state = lookUp(STATES, word);
    const condition = named(word, conditions) ?? inWordsOf(rules, { ...ANY, state }).condition;
    return { condition, word };
  });
  return found.find(({ condition }) => condition) ?? { condition: '', word: '' };
}
