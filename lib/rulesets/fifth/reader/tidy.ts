import { LONGEST_NAME } from '../effect';

/** One spelling for what typesetting and copying vary, so that the patterns can stay plain. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\u00ad\u200b\ufeff*_`]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?(?:—|--) ?/g, ' - ')
    .replace(/[\u2010-\u2013−]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/ ([.,])(?= |$)/g, '$1')
    .trim();
}

/** "5 ft. of it" is no end of a sentence. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=\.) (?=[A-Z])/);
}

/** The first sentence, without its full stop, and the others. */
export function splitFirst(text: string): [string, string[]] {
  const [first = '', ...others] = sentencesOf(text);
  return [first.replace(/\.$/, ''), others];
}

/** An entry's name without its brackets, short enough to name an effect. */
export function titleOf(name: string): string {
  return tidy(name)
    .replace(/ ?\(.*|[.:]$/, '')
    .slice(0, LONGEST_NAME);
}
