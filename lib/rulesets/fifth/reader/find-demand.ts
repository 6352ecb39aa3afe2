import type { Save } from '../creature';
import { ABILITY, abilityNamed } from './abilities';
import { sentencesOf } from './tidy';

const MENTION = /\bDC \d+ [a-z ]{1,40}?saving throw\b/i;
const MUST =
  '(?:must|has to|have to) (?:then |also |each |immediately )?(?:make|succeed|pass|roll)(?: on| at)?';
const DEMAND = new RegExp(
  String.raw`\b(?:${MUST}|makes?|(?:can )?force [a-z ]{2,20} to make|(?<fails>that fails)) an? ` +
    String.raw`DC (?<dc>\d{1,2}) (?<ability>${ABILITY}) saving throw(?: against [a-z ]+?(?=[,.]| or ))?`,
  'i',
);
const LATER = /^ (?:at the (?:start|end)|every|each time)\b/i;
const OPTIONAL = /\b(?:can|may|to|not|\w+n't) $/i;
const PROVISO = /^,? ((?:if|unless) .+?)(?=,? or (?:take|be|fall)|[,.]|$)/i;

export interface Demand extends Pick<Save, 'ability' | 'dc'> {
  /** Which sentence makes it, counted from 0. */
  sentence: number;
  /** The words of that sentence that lead up to it. */
  lead: string;
  /** An "if" or "unless" that follows it at once. */
  proviso?: string;
  /** The text after it, up to any other save. */
  rest: string;
}

export function mentionsSave(text: string): boolean {
  return MENTION.test(text);
}

/** The first save mentioned, if it is plainly one that must be made now. */
export function findDemand(text: string): Demand | undefined {
  const sentences = sentencesOf(text);
  const sentence = sentences.findIndex(mentionsSave);
  const words = sentences[sentence] ?? '';
  const match = DEMAND.exec(words);
  const ability = abilityNamed(match?.groups?.ability);
  if (!match?.groups || !ability) return undefined;

  const lead = words.slice(0, match.index);
  const after = words.slice(match.index + match[0].length);
  if (LATER.test(after) || OPTIONAL.test(lead)) return undefined;
  const outcome = (match.groups.fails ? ' or' : '') + after.replace(PROVISO, '');
  return {
    ability,
    dc: Number(match.groups.dc),
    sentence,
    lead,
    proviso: PROVISO.exec(after)?.[1],
    rest: [outcome, ...untilNextSave(sentences.slice(sentence + 1))].join(' '),
  };
}

/** A save that is only an aside, after an "if", does not close the account of the one before. */
function untilNextSave(sentences: string[]): string[] {
  const next = sentences.findIndex((each) => mentionsSave(each) && !/^if /i.test(each));
  return sentences.slice(0, next < 0 ? undefined : next).filter((each) => !mentionsSave(each));
}
