const DAMAGE =
  /\b(?:(?:tak|suffer|deal)\w* |for )?(?:\d+ \()?\d{0,3}d?\d{1,3}(?: ?[+-] ?\d{1,3})?\)? (?:[a-z]+ )?damage/i;
const INFLICTS = '(?:(?:be|being|is|are|becom\\w+|fall\\w*|land\\w*|knocked|left) )+';
const LASTS = ' (?:for (?:\\w+) (?:round|turn|minute|hour|day)s?|until [^.,;]+)';
/** What is left of a clause that said nothing else. */
const SAYS_NOTHING =
  /^(?:(?:it|they|you|he|she|(?:the|a|that|each) \w+)(?: also)?|(?:or )?half .*|on a fail.*)?$/i;

interface Held {
  hasDamage: boolean;
  /** The word that the condition was read from. */
  state: string;
  hasEnd: boolean;
}

/** A consequence, less what a check's own fields hold: "fall, taking 2d6 damage" leaves "fall". */
export function wordsLeft(words: string, { hasDamage, state, hasEnd }: Held): string {
  const inflicted = new RegExp(`\\b${INFLICTS}${state}\\b${hasEnd ? `(?:${LASTS})?` : ''}`, 'i');
  const unhurt = hasDamage ? words.replace(DAMAGE, '') : words;
  const rest = state ? unhurt.replace(inflicted, '') : unhurt;
  if (rest === words) return words;
  const clauses = rest.replace(/[.!]\s*$/, '').split(/[,;](?: and)?(?: |$)|(?:^| )and(?: |$)/);
  return clauses
    .map((clause) => clause.replace(/\s+/g, ' ').trim())
    .filter((clause) => !SAYS_NOTHING.test(clause))
    .join(' and ');
}
