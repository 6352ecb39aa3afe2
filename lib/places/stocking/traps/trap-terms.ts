// A trap is written once, in plain ideas. Each idea lists the words that rules are known to use
// for it, best first, and takes the first that the campaign's rules have. Rules with other
// words give them as `trapWords`.
import { OWN_SAVE } from '@/lib/engine/own-save';
import type { Rulebook } from '@/lib/engine/rule-set';
import { sameName } from '@/lib/engine/words';

const KNACKS = {
  fingers: ['Sleight of Hand', 'Agility', 'Dexterity', 'Dex'],
  wits: ['Investigation', 'Wits', 'Intelligence', 'Int'],
  muscle: ['Athletics', 'Might', 'Strength', 'Str'],
  balance: ['Acrobatics', 'Agility', 'Dexterity', 'Dex'],
  magic: ['Arcana', 'Lore', 'Intelligence', 'Int'],
  rites: ['Religion', 'Lore', 'Wisdom', 'Wis'],
  wilds: ['Survival', 'Wisdom', 'Wis'],
};

const ESCAPES = {
  dodge: ['Dex', 'Dexterity', 'Agility'],
  endure: ['Con', 'Constitution', 'Might'],
  hold: ['Str', 'Strength', 'Might'],
  resist: ['Wis', 'Wisdom', 'Wits'],
};

const HURTS = {
  crush: ['bludgeoning', 'physical'],
  stab: ['piercing', 'physical'],
  cut: ['slashing', 'physical'],
  burn: ['fire'],
  freeze: ['cold', 'frost'],
  shock: ['lightning'],
  venom: ['poison', 'nature'],
  corrode: ['acid', 'nature'],
  wither: ['necrotic', 'shadow'],
  glare: ['radiant'],
  madden: ['psychic', 'arcane'],
};

const STATES = {
  fallen: ['Prone'],
  held: ['Restrained'],
  sick: ['Poisoned', 'Poison'],
  blind: ['Blinded', 'Dazzled'],
  afraid: ['Frightened'],
  asleep: ['Unconscious'],
  deaf: ['Deafened'],
};

export interface TrapTerms {
  /** What disarms it. */
  knack: keyof typeof KNACKS;
  escape: keyof typeof ESCAPES;
  hurt?: keyof typeof HURTS;
  state?: keyof typeof STATES;
}

interface RulesWords {
  skill: string;
  save: string;
  damageType: string;
  condition: string;
  /** Heroes have a score for noticing things. */
  hasPassive: boolean;
}

function firstKnown(wanted: readonly string[], known: readonly string[]): string {
  return wanted.flatMap((word) => known.filter((name) => sameName(name, word)))[0] ?? '';
}

/** Blank where the rules have no word: the roll is then a plain one, and the damage has no type. */
export function inWordsOf(rules: Rulebook, { knack, escape, hurt, state }: TrapTerms): RulesWords {
  const conditions = rules.conditions.map(({ name }) => name);
  const saves = rules.saves.length > 0 ? rules.saves : rules.skills;
  const own = rules.trapWords ?? {};
  return {
    skill: own[knack] ?? firstKnown(KNACKS[knack], rules.skills),
    save: own[escape] ?? firstKnown([...ESCAPES[escape], OWN_SAVE], saves),
    damageType: hurt ? (own[hurt] ?? firstKnown(HURTS[hurt], rules.damageTypes)) : '',
    condition: state ? (own[state] ?? firstKnown(STATES[state], conditions)) : '',
    hasPassive: rules.passiveSkill !== undefined,
  };
}
