import { anyOf, NUMBER_WORD } from './word-lists';

const ABILITY =
  'Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma|Str|Dex|Con|Int|Wis|Cha';
const SKILL =
  'Acrobatics|Agility|Animal Handling|Arcana|Athletics|Deception|History|Insight|Intimidation|Investigation|Medicine|Nature|Perception|Performance|Persuasion|Religion|Sleight of Hand|Stealth|Survival';
const TRAIT = `(?:${ABILITY}|${SKILL})`;

const AMOUNT = `(?:\\d{1,4}|one|${NUMBER_WORD})`;
const DAMAGE_TYPE = anyOf(`
  acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing
  thunder falling extra`);
/** What leads up to a figure of the rules, and not to somebody's initials. */
const OF_A_FIGURE = anyOf(`
  [Tt]he [Aa]n? [Yy]our [Ii]ts [Hh]is [Hh]er [Tt]heir of no few many some half full high low
  temporary maximum loses? regains? recovers?`);
const HAZARD = anyOf('poison spells? magic death paralysis petrification fear breath disease');

/** A verb is a call on the players when it gives an order. Barrels roll too, and guards check. */
const CALL =
  `(?<=(?:^|[.!?:;,“"]|\\b(?:please|now|everyone|everybody|all of you|each of you|` +
  `(?:you|anyone|everyone) (?:all |each |both )?(?:must|may|can|should|need to|needs to|have to)|need you to))\\s{0,2})\\b`;
const IN_PASSING = anyOf('quick final last careful thorough brief');

const FIGURES = [
  /\b(?:DC|AC)\s?:?\s?\d+|\b\d+\s?(?:HP|AC)\b/i,
  new RegExp(`(?<=\\b${OF_A_FIGURE} )(?:DC|HP|AC)\\b|\\b(?:DC|HP|AC)(?=:? (?:is |of )?${AMOUNT})`),
  new RegExp(`(?<=\\b(?:${AMOUNT}|${OF_A_FIGURE}) )(?:hit points?|HP)\\b`, 'i'),
  /\b(?:(?:armou?r|difficulty) class|saving throws?|passive (?:perception|insight))\b/i,
  /\b(?:\d{1,3}d\d{1,3}|d(?:3|4|6|8|10|12|20|100)s?)\b/i,
  new RegExp(`\\b${AMOUNT} (?:points? of (?:[a-z]+ )?|${DAMAGE_TYPE} )?damage\\b`, 'i'),
];

const ROLLS = [
  // Without its capital a trait is an everyday word: "let nature check the flood".
  new RegExp(`\\b(?:${TRAIT}|${ABILITY.toUpperCase()})\\)? (?:[Cc]heck|[Ss]ave|[Rr]oll)s?\\b`),
  new RegExp(`\\ban? (?:${TRAIT}|ability|skill|attack|initiative) (?:check|save|roll)\\b`, 'i'),
  /\bdeath saves?\b(?! (?:for|you|him|her|them|us|me|the|a)\b)/i,
  new RegExp(`\\broll (?:for |an? |your )?(?:${TRAIT}|initiative|damage)\\b`, 'i'),
  /\b(?:make|roll|attempt) an? (?:check|save|roll)\b(?! (?:of|on|out|mark|call)\b)/i,
  /\b(?:fail(?:s|ed)?|pass(?:es)?|succeeds? (?:on|at)) (?:the|an?|your|their|this|that) (?:save|check)\b(?![ -](?:point|of|to|over|across)\b)/i,
  /\b(?:failed|successful) (?:save|check|roll)\b|\broll with (?:dis)?advantage\b/i,
  new RegExp(`\\bsaves? (?:against|versus|vs\\.?) ${HAZARD}\\b`, 'i'),
];

const CALLS = [
  `(?:make|roll|attempt|give me) an? (?!${IN_PASSING} )[a-z]+ (?:check|save|saving roll)\\b(?! (?:of|on)\\b)`,
  'roll (?:to (?:hit|see)|a die|for it|under your)\\b',
  '(?<![,“"] ?)roll the dice\\b',
  '(?<=(?:everyone|everybody|please|of you),? )roll(?=[,.!]|$)',
  '(?<!, )save (?:against|versus|vs|or)\\b',
].map((words) => new RegExp(CALL + words, 'i'));

/** The first words of the rules in a text that is to be spoken. */
export function mechanicsIn(text: string): string | undefined {
  return [...FIGURES, ...ROLLS, ...CALLS].map((pattern) => pattern.exec(text)?.[0]).find(Boolean);
}

export function dcsIn(text: string): number[] {
  return [...text.matchAll(/\bDC\s?:?\s?(\d{1,3})\b/gi)].map(([, dc]) => Number(dc));
}

/** The skills and abilities that a text names. */
export function traitsIn(text: string): string[] {
  return text.match(new RegExp(`\\b${TRAIT}\\b`, 'g')) ?? [];
}
