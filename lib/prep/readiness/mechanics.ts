const ABILITY =
  'Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma|Str|Dex|Con|Int|Wis|Cha';
const SKILL =
  'Acrobatics|Agility|Animal Handling|Arcana|Athletics|Deception|History|Insight|Intimidation|Investigation|Medicine|Nature|Perception|Performance|Persuasion|Religion|Sleight of Hand|Stealth|Survival';
const TRAIT = `(?:${ABILITY}|${SKILL})`;

const MECHANICS = [
  /\b(?:DC|AC)\s?:?\s?\d+|\b\d+\s?(?:HP|AC)\b/i,
  /\b(?:DC|HP|AC)\b/,
  /\b(?:hit points?|armou?r class|saving throws?|passive perception)\b/i,
  /\b\d{0,3}d(?:4|6|8|10|12|20|100)s?\b/i,
  /\b\d{1,4} (?:points of )?(?:[a-z]+ )?damage\b/i,
  // Without its capital a trait is an everyday word: "let nature check the flood".
  new RegExp(`\\b(?:${TRAIT}|${ABILITY.toUpperCase()})\\)? (?:[Cc]heck|[Ss]ave|[Rr]oll)s?\\b`),
  new RegExp(
    `\\ban? (?:${TRAIT}|ability|skill|death|attack|initiative) (?:check|save|roll)\\b`,
    'i',
  ),
  new RegExp(`\\broll (?:for |an? |your )?(?:${TRAIT}|initiative|damage)\\b`, 'i'),
  /\b(?:make|roll|attempt) an? (?:check|save|roll)\b(?! (?:of|on|mark|call))/i,
  /\broll (?:to hit|to see|with (?:dis)?advantage)\b/i,
  /(?:^|[.!?] )(?:(?:Everyone|Everybody|Please|Now),? r|R)oll (?:a die|the dice|for it)\b/,
];

/** The first words of the rules in a text that is to be spoken. */
export function mechanicsIn(text: string): string | undefined {
  return MECHANICS.map((pattern) => pattern.exec(text)?.[0].replace(/^[.!?] /, '')).find(Boolean);
}

export function dcsIn(text: string): number[] {
  return [...text.matchAll(/\bDC\s?:?\s?(\d{1,3})\b/gi)].map(([, dc]) => Number(dc));
}

/** The skills and abilities that a text names. */
export function traitsIn(text: string): string[] {
  return text.match(new RegExp(`\\b${TRAIT}\\b`, 'g')) ?? [];
}
