import { signsOf, type Line } from '../lines';
import type { Field } from '../notes';
import { splitOutsideBrackets } from '../unwrap';

const FIGURES = {
  ac: 'armou?r class(?: \\(ac\\))?|ac',
  hp: 'hit ?points(?: \\(hp\\))?|hp',
  hitDice: 'hit dice',
  speed: 'speed|movement',
  initiative: 'initiative',
  cr: 'challenge rating(?: \\(cr\\))?|challenge|cr',
  xp: 'xp|experience(?: points)?',
  proficiency: 'proficiency bonus(?: \\(pb\\))?|proficiency|pb',
  passive: 'passive perception',
};

const WORDS = {
  saves: 'saving throws?|saves',
  skills: 'skills?',
  vulnerable: '(?:damage )?vulnerabilit(?:y|ies)',
  resistant: '(?:damage )?resistances?',
  conditions: 'condition immunit(?:y|ies)',
  immune: '(?:damage )?immunit(?:y|ies)',
  senses: 'senses',
  languages: 'languages?',
  gear: 'gear',
};

/** These are common words too, so they are labels only with a colon or in bold. */
const MARKED = {
  size: 'size',
  type: '(?:creature )?type',
  alignment: 'alignment',
  source: 'source',
  habitat: 'habitat|environments?',
};

export type Label = keyof typeof FIGURES | keyof typeof WORDS | keyof typeof MARKED;
export type Fields = Partial<Record<Label, Field>>;

const PATTERNS = Object.entries({ ...FIGURES, ...WORDS, ...MARKED }).map(
  ([label, pattern]) =>
    [label as Label, new RegExp(`^(?:${pattern})(?![a-z]) ?([:=.]? ?)`, 'i')] as const,
);
const ANY_FIGURE = Object.values(FIGURES).join('|');
const ANY_WORD = Object.values(WORDS).join('|');
const OPENS_WITH_LABEL = new RegExp(
  `^(?:${ANY_FIGURE}|${ANY_WORD}|${Object.values(MARKED).join('|')})`,
  'i',
);
const NEXT_LABEL = new RegExp(
  [
    String.raw`(?<!\b(?:fly|swim|climb|burrow|walk|flying|walking|its|with|senses|passive)) (?=(?:${ANY_FIGURE}) ?:? ?[+−–-]?[\d¼½⅛])`,
    String.raw`(?<=[|•·;)\d]|ft\.) (?=(?:${ANY_WORD}):? \S)`,
    String.raw` (?=(?:size|alignment|(?<!creature )type): |str:? \d|str dex\b)`,
  ].join('|'),
  'gi',
);
const A_FIGURE = /^(?:$|[-+]? ?[\d.]|-$|\(|(?:walk|fly|swim|climb|burrow|equals?|none)\b)/i;
/** "Senses of the Hunter. The hound…" is a trait. */
const REST_OF_A_TITLE = /^[a-z' -]{1,40}(?: \([^()]{1,40}\))?\. \w/i;

const BONUSES = /^$|^[a-z ]{3,24}:? ?[+−–-]? ?\d{1,2}(?:[,;. ]|$)|^(?:[-–—⏤]|none)$/i;
/** Where line ends were lost, capitals mark these out from the values round them. */
const CAPITALISED_LABEL =
  / (?=(?:Saving Throws|Skills|(?:Damage|Condition) (?:Immunities|Resistances|Vulnerabilities)|Senses|Languages):? \S)/g;

export const isFigure = (label: Label): boolean => label in FIGURES;

export function labelOf(text: string, lead?: string): { label: Label; value: string } | undefined {
  if (!OPENS_WITH_LABEL.test(text)) return undefined;
  for (const [label, pattern] of PATTERNS) {
    const [found, mark = ''] = pattern.exec(text) ?? [];
    if (!found) continue;
    const value = text.slice(found.length);
    if (mark.startsWith('.') && !value && !lead) return undefined;
    const isMarked = mark.startsWith(':') || lead?.length === found.trim().length;
    if (isFigure(label)) {
      const isValue = A_FIGURE.test(value.replace(/^[−–—]/, '-')) || /^[¼½⅛]/.test(value);
      const isShort = value.length < 30 && (isMarked || !/[., ]/.test(value));
      return isValue || (isShort && ['ac', 'hp', 'cr'].includes(label))
        ? { label, value }
        : undefined;
    }
    // "Immunity. The golem is…" is a trait.
    if (/^(?:the|it|while|when) /i.test(value) && label !== 'languages') return undefined;
    if (isMarked) return { label, value };
    const isProse = (label === 'saves' || label === 'skills') && !BONUSES.test(value);
    if (isProse) return undefined;
    const isTitle = REST_OF_A_TITLE.test(value) || (lead?.length ?? 0) > found.length;
    return label in MARKED || isTitle || mark.startsWith('.') ? undefined : { label, value };
  }
  return undefined;
}

export const isLabel = (words: string): boolean => labelOf(`${words}:`)?.value === '';

/** "AC 15, HP 7, Speed 30 ft." is three lines. */
export function oneLabelEach(line: Line): Line[] {
  if (!labelOf(line.text, line.lead) && !/^str\b/i.test(signsOf(line))) return [line];
  const parts = splitOutsideBrackets(line.text, CAPITALISED_LABEL).flatMap((part) =>
    splitOutsideBrackets(part, NEXT_LABEL),
  );
  if (parts.length < 2) return [line];
  return parts.map((part, at) => ({
    ...line,
    text: at < parts.length - 1 ? part.replace(/ ?[,;|•·/]$/, '') : part,
    lead: at === 0 ? line.lead : undefined,
  }));
}
