import { formatNumber, uncapitalised } from '@/lib/engine/words';
import { pluralOf } from '@/lib/engine/plurals';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Words that are capitals only because they come first. */
const PLAIN_OPENING =
  /^(?:The|An?|There|This|That|These|Those|It|They|Their|No|Nobody|Some|Someone|Something|Every|Everyone|All|Only)\b(?![.-])/;

function inWords(count: number): string {
  return NUMBERS[count] ?? formatNumber(count);
}

function bare(name: string): string {
  return name.replace(/^(?:the|an?) /i, '');
}

/** "the Goblins". */
export function allOf(name: string): string {
  return `the ${pluralOf(bare(name))}`;
}

/** "three Goblins". */
export function several(count: number, name: string): string {
  return `${inWords(count)} ${pluralOf(bare(name))}`;
}

export function startsPlainly(text: string): boolean {
  return PLAIN_OPENING.test(text);
}

export function inMidSentence(text: string): string {
  return startsPlainly(text) ? uncapitalised(text) : text;
}

export function withFullStop(text: string): string {
  return /[.!?…]["'”’)]?$/.test(text) ? text : `${text}.`;
}
