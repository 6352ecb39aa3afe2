import { openBrackets } from '../unwrap';

const FIGURES = {
  ascending: 'aac|ascending (?:ac|armou?r class)',
  descending: 'dac|descending (?:ac|armou?r class)',
  ac: 'armou?r class|ac|armou?r',
  hitDice: 'hit dic?e|hd',
  hp: 'hit points|hp',
  thac0: 'thac[0oø]',
  toHit: 'attack bonus|to[- ]hit|bhb|ab',
  morale: 'morale?|mor|ml',
  challenge: '(?:challenge level|cl|hde) ?/ ?xp',
  xp: 'x\\.?p\\.?(?: value)?|exp',
  appearing: '(?:no\\.?|number|#) ?(?:appearing|app\\.?|enc(?:ountered|\\.)?)|na',
  move: 'movement(?: rate)?|move|mv|speed',
};

const WORDS = {
  special: 'special(?: attacks?| defen[cs]es?| abilit(?:y|ies))?|sa|sd|sp',
  attacks: '(?:(?:no\\.?|number) of |# ?)?(?:attacks?|atks?|att?)|#at',
  damage: 'damage(?: ?/ ?attacks?)?|dmg|dam|d',
  save: 'saving throws?|saves? as|saves?|sv|st',
  alignment: 'alignment|al',
  treasure: 'treasure(?: type)?|hoard class|tt',
  other:
    'frequency|% in lair|magic resistance|climate/terrain|organization|activity cycle|diet|speech|possessions|intelligence|size|sz|psionic ability|equipment|spells',
};

export type Label = keyof typeof FIGURES | keyof typeof WORDS;

const EVERY = Object.entries({ ...FIGURES, ...WORDS });
const PATTERN = String.raw`(?<![\p{L}\d#])(?:${EVERY.map(([label, words]) => `(?<${label}>${words})`).join('|')})(?![\p{L}]|(?<=\bd)\d) ?(?<mark>[:=])?`;
const ANYWHERE = new RegExp(PATTERN, 'giu');
const AT_THE_START = new RegExp(`^${PATTERN}`, 'iu');
const A_FIGURE = /^\s?(?:[-+]? ?\d|by hd|d\d|[ab<]\d?\/\d|as |none|n\/?a\b|-)/i;

function labelIn(groups: Record<string, string | undefined> = {}): Label {
  return (EVERY.find(([label]) => groups[label] !== undefined)?.[0] ?? 'other') as Label;
}

/** The label that a line opens with, if it opens with one and not just with the same word. */
export function openingLabel(text: string): Label | undefined {
  const found = AT_THE_START.exec(text);
  if (!found) return undefined;
  const rest = text.slice(found[0].length);
  const isSentence = /^ ?[a-z]+ [a-z]+ [a-z]+/i.test(rest) && !/^special/i.test(text);
  const label = labelIn(found.groups);
  const isValue = label in FIGURES ? A_FIGURE.test(rest) : !isSentence;
  return found.groups?.mark || !rest || isValue ? label : undefined;
}

export const isLabel = (words: string): boolean =>
  AT_THE_START.exec(words)?.[0].length === words.length;

/** One creature's labelled values, and where they lie in the text. */
export interface Labelled {
  values: Partial<Record<Label, string>>;
  from: number;
  to: number;
}

const SEPARATED = /(?:^|\n|[,;|•·.(:] ?|[\d)\]'’"%] | - )$/;
const A_SHORT_VALUE = /^ ?(?!or|vs|to)\w{1,2}\b/i;
const REPEATS: Label[] = ['special', 'other'];
const END_OF_SENTENCE = /(?<!\b(?:ft|vs|no|yds?|max|min))\.(?= \p{Lu}| ?\n|$)/iu;
const LONGEST_VALUE = 400;

/** A value ends with its sentence, or with the bracket that the whole stat line is in. */
function lengthOfValue(text: string): number {
  let depth = 0;
  for (let at = 0; at < text.length; at += 1) {
    depth += '(['.includes(text.charAt(at)) ? 1 : ')]'.includes(text.charAt(at)) ? -1 : 0;
    if (depth < 0) return at;
    const isStop = depth === 0 && text.charAt(at) === '.';
    if (isStop && END_OF_SENTENCE.exec(text.slice(Math.max(at - 4, 0), at + 3))) return at;
  }
  return text.length;
}

interface Open {
  label: Label;
  start: number;
}

/** Whether a word that could be a label is one here. */
function standsAsLabel(text: string, found: RegExpExecArray, label: Label, open?: Open): boolean {
  const { 0: words, index, groups } = found;
  if (open && openBrackets(text.slice(open.start, index)) > 0) return false;
  if (groups?.mark || index === 0 || text[index - 1] === '\n') return true;

  const before = text.slice(Math.max(index - 3, 0), index);
  const after = text.slice(index + words.length, index + words.length + 8);
  const isListed = /[,;] $/.test(before);
  const standsOut = SEPARATED.test(before) || /^[\p{Lu}#]{2}/u.test(words);
  // Specials are prose, and full of these words: "+1 to hit, save or die".
  const isInProse = open?.label === 'special';
  if (label in FIGURES) {
    if (label === 'hitDice' && /^by $/i.test(before)) return false;
    // Basic's modules may give the rate for a round alone: "MV (40')".
    if (!A_FIGURE.test(label === 'move' ? after.replace(/^ ?\(/, '') : after)) return false;
    return isInProse ? isListed : standsOut || !open || label === 'ac' || label === 'hitDice';
  }
  if (!open || label === 'other') return false;
  if (isInProse && label !== 'special') return /; $/.test(before) && A_SHORT_VALUE.test(after);
  const isOneLetter = words.trim().length === 1;
  return isOneLetter ? isListed && A_FIGURE.test(after) : standsOut;
}

/** Every run of labels and values in a text. A second AC or HD starts another. */
export function scanLabels(text: string): Labelled[] {
  const runs: Labelled[] = [];
  let run: Labelled | undefined;
  let open: Open | undefined;
  /** Says whether the value ran right up to `end`. */
  const close = (end: number): boolean => {
    if (!run || !open) return false;
    const written = text.slice(open.start, Math.min(end, open.start + LONGEST_VALUE));
    const length = lengthOfValue(written);
    const value = written
      .slice(0, length)
      .replace(/\n/g, ' ')
      .trim()
      .replace(/ ?[,;|•·]$/, '');
    const earlier = run.values[open.label];
    run.values[open.label] = earlier ? `${earlier}; ${value}` : value;
    run.to = open.start + length;
    return /^\.?\s*$/.test(text.slice(run.to, Math.min(end, run.to + 8)));
  };

  for (const found of text.matchAll(ANYWHERE)) {
    const label = labelIn(found.groups);
    if (open && found.index - open.start > LONGEST_VALUE) {
      close(found.index);
      [run, open] = [undefined, undefined];
    }
    if (!standsAsLabel(text, found, label, open)) continue;
    const isRepeat =
      !REPEATS.includes(label) && (label === open?.label || run?.values[label] !== undefined);
    if (isRepeat && label !== 'ac' && label !== 'hitDice') continue;
    // The next creature's name may stand between the two.
    const lineEnd = isRepeat && open ? text.slice(open.start, found.index).indexOf('\n', 1) : -1;
    const goesOn = close(open && lineEnd > 0 ? open.start + lineEnd : found.index);
    if (!run || isRepeat || !goesOn) {
      run = { values: {}, from: found.index, to: found.index };
      runs.push(run);
    }
    // "Size: M" means nothing without its label.
    open = { label, start: found.index + (label === 'other' ? 0 : found[0].length) };
  }
  close(text.length);
  return runs;
}
