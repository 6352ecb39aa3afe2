/** The source of a pattern that matches any of these words, which white space divides. */
export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

/** Finds any of these words, in either case, singular or plural. */
export function mentionOf(words: string): RegExp {
  return new RegExp(`\\b${anyOf(words)}(?:e?s)?\\b`, 'i');
}

export const NUMBER_WORD = anyOf(`
  two three four five six seven eight nine ten eleven twelve [a-z]{3,5}teen
  twenty thirty forty fifty sixty seventy eighty ninety hundred`);
