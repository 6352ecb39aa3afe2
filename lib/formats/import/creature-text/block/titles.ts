// Where an entry starts, in a text that may have lost its bold.
import type { Line } from '../lines';
import { openBrackets, unwrap } from '../unwrap';

export interface Title {
  name: string;
  /** What follows the name. */
  rest: string;
  /** Whether it is a title wherever it stands, and not only after the end of a sentence. */
  isSure: boolean;
  /** How many lines the name and the rest were taken from. */
  lines: number;
}

export const ATTACK =
  /\b(?:melee|ranged)(?: weapon| spell)? attack(?: roll)? ?:|[+−-]\d{1,2} to hit\b|\bsaving throw: dc/i;
const OPENS_AN_ATTACK = /^(?:melee|ranged)\b[a-z ]{0,30}(?::|$)|^\w{6,12} saving throw:/i;
const LIMIT = /\((?:recharges?|costs|\d ?\/ ?(?:day|turn|rest))/i;
export const SPELL_LIST =
  /^(?:cantrips?|at[- ]will|\d ?\/ ?(?:day|rest|week|long rest|short rest)|\d(?:st|nd|rd|th)(?:[-–]\d\w\w)?[- ]level|\d(?:st|nd|rd|th)|level \d)(?: each)?(?: ?\([^()]{1,40}\))? ?:/i;
/** Words that are set apart inside an entry, and never start one. */
const INNER =
  /^(?:hit|miss|hit or miss|(?:first |second |third |subsequent )?failures?(?: or success| by \d.*)?|success|trigger|response|damage|effect|range|reach|(?:melee|ranged)(?: or ranged)?(?: weapon| spell)? attack(?: roll)?|\w+ saving throw|legendary action uses|dc \d+.*)$/i;
const TITLED =
  /^((?:action \d: )?\+?[\p{L}\d][^.:!?()]{0,60}?)( ?\([^()]{1,100}\)){0,2}( ?[.:!?]| [-–—](?= ))(?: |$|(?=\p{Lu}))/iu;
const MINOR = /^(?:an?|and|as|at|by|for|from|in|into|of|on|or|the|to|with|without|&|\+\d)$/;
const OPENS_A_SENTENCE =
  /^(?:the|an?|if|it|its|on|in|at|of|or|and|each|this|that|these|they|he|she|when|while|once|any|for|to|as|then|otherwise|half|one|no|roll|see)\b/i;
const HAS_A_VERB =
  /\b(?:is|are|was|can|can['’]t|has|have|must|may|takes|makes|uses|ends|dies|gains|deals|lasts|it|its)\b/i;

function readsAsTitle(words: string, mark: string, isCased: boolean): boolean {
  const each = words.split(/[ /]/).filter(Boolean);
  if (/^\d+$/.test(each[0] ?? '') || each.length > 8) return false;
  const isCapitalised = each.every(
    (word, at) => /^[^\p{Ll}]/u.test(word) || (at && MINOR.test(word)),
  );
  if (isCased && isCapitalised) return true;
  if (isCased && (/^\p{Ll}/u.test(words) || mark !== '.')) return false;
  const longest = isCased ? 3 : 5;
  return each.length <= longest && !OPENS_A_SENTENCE.test(words) && !HAS_A_VERB.test(words);
}

function boldTitle({ text, lead, weight }: Line): Title | undefined {
  if (!lead || !text.startsWith(lead)) return undefined;
  const [limit = ''] = /^ ?\([^()]{1,80}\)/.exec(text.slice(lead.length)) ?? [];
  const after = text.slice(lead.length + limit.length);
  // Italics alone may be a spell's name, or an aside.
  if (weight === 1 && (lead.length > 60 || !/[.:]/.test(lead.slice(-1) + after.charAt(0)))) {
    return undefined;
  }
  const name = lead.replace(/ ?[.:]$/, '') + limit;
  // "**Cultists** swear…" opens a sentence.
  const isSubject = /\p{L}$/u.test(name) && !/[.:]$/.test(lead) && /^ \p{Ll}+ /u.test(after);
  if (INNER.test(name) || (isSubject && text !== text.toLowerCase())) return undefined;
  return { name, rest: after.replace(/^ ?(?:[.:]|[-–—] )? ?/, ''), isSure: weight !== 1, lines: 1 };
}

/** `isCased` is whether the text has both capitals and small letters to go by. */
export function titleOf(line: Line, next: Line | undefined, isCased: boolean): Title | undefined {
  if (SPELL_LIST.test(line.text)) return undefined;
  const bold = boldTitle(line);
  if (bold && !/\. ./.test(bold.name)) return bold;

  const wraps = next?.kind === 'words' && !line.text.includes('.') && openBrackets(line.text) > 0;
  const text = wraps ? unwrap([line.text, next.text]) : line.text;
  const [found, words = '', , mark = ''] = TITLED.exec(text) ?? [];
  if (!found || INNER.test(words)) return undefined;
  const rest = text.slice(found.length);
  const name = text.slice(0, found.lastIndexOf(mark)).trim() + (/[!?]/.test(mark) ? mark : '');
  const isShort = words.split(' ').length <= 4;
  // "Melee Weapon" may have wrapped before "Attack: +4 to hit".
  const isBareAttack = /^\+\d{1,2} to hit/i.test(rest) && !/attack$/i.test(words);
  const isSure =
    isBareAttack || LIMIT.test(name) || OPENS_AN_ATTACK.test(rest) || /^action \d:/i.test(words);
  if (!(isSure && isShort) && !readsAsTitle(words, mark, isCased)) return undefined;
  return { name, rest, isSure, lines: wraps ? 2 : 1 };
}

/** A name on a line of its own, with no full stop, as some web pages have it. */
export function loneTitleOf(line: Line, next: Line | undefined): Title | undefined {
  const opensText = /^(?:The|If|When|While|Each|As|An?|Melee|Ranged) /.test(next?.text ?? '');
  if (!opensText || line.text.length > 50 || /[.:!?]$/.test(line.text)) return undefined;
  const title = titleOf({ ...line, text: `${line.text}:` }, undefined, true);
  return title && !title.rest ? title : undefined;
}
