import pluralize from 'pluralize';

/** The noun that takes the plural ends where "of Bats" or "(Diseased)" begins. */
const AFTER_THE_NOUN = /(?= (?:of|in|with|from|worth) |,| \()/i;

// Words of the bestiary that the usual rules get wrong.
pluralize.addUncountableRule(/(?:folk|kin|drow|duergar|sahuagin|undead|spawn)$/i);
pluralize.addPluralRule(/(shaman|talisman|caiman)$/i, '$1s');

function inflect(name: string, change: (noun: string) => string): string {
  const noun = name.split(AFTER_THE_NOUN)[0] ?? name;
  return change(noun) + name.slice(noun.length);
}

export function pluralOf(name: string): string {
  return inflect(name, pluralize.plural);
}

export function singularOf(name: string): string {
  return inflect(name, pluralize.singular);
}
