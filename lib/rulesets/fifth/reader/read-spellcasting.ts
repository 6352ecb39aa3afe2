import type { Action, Spellcasting } from '../creature';
import { ABILITY, abilityNamed } from './abilities';
import { tidy } from './tidy';

const ABOUT_SPELLS = /\bspell ?cast(?:ing|er)\b|\binnately cast\b|\bspell save DC\b/i;
/** Such as a coven's spells, which one hag alone does not have. */
const ONLY_SOMETIMES = /^(?:while|if|when)\b/i;

const DC = /\bDC:? ?(\d{1,2})\b(?! ?\+ ?[a-z])/i;
const TO_HIT =
  /([+-]\d{1,2}) to hit\b|\bspell attacks?(?: bonus| modifier)?:? (?:is )?([+-]\d{1,2})\b/i;
const CASTS_WITH = new RegExp(
  String.raw`\b(?:ability is|ability:|casts with|casts using) (${ABILITY})\b|\b(${ABILITY}) as (?:\w+ )?spell ?casting ability`,
  'i',
);
const LEVEL = /\b([12]?\d)(?:st|nd|rd|th)[- ]level spell ?caster\b/i;

const ORDINAL = '[1-9](?:st|nd|rd|th)';
const HEADING = new RegExp(
  [
    String.raw`(?<cantrips>cantrips?(?: \(at[- ]will\))?)`,
    String.raw`(?:${ORDINAL} ?- ?)?(?<level>${ORDINAL}|level [1-9])(?:[- ]level)?(?: \((?<slots>[1-9])(?: ${ORDINAL}[- ]level)?(?: slots?)?\))?`,
    String.raw`(?<atWill>at[- ]will)`,
    String.raw`(?<daily>[1-9]) ?/ ?day(?<each> each)?`,
  ]
    .map((heading) => String.raw`\b${heading} ?:`)
    .join('|'),
  'gi',
);
const IN_A_SENTENCE =
  /\b(?:innately casts?|can cast) (?:the )?([a-z'/, ]{3,80}?)(?: spells?)?(?: (at will)|(?= \(|, requiring|, using|\.))/i;
const SPELL_NAME = /^[a-z][a-z'/-]*(?: [a-z'/-]+){0,5}$/i;
const NOT_A_NAME = /\b(?:following|spells?|cantrips?|it|its|a|an|one|these)\b(?! (?:with|of))/i;

type Spell = Spellcasting['spells'][number];

/** `uses` is the entry's own limit, which a lone spell takes: "Innate Spellcasting (1/Day)". */
export function readSpellcasting(
  title: string,
  text: string,
  uses: Action['uses'],
): Spellcasting | undefined {
  const prose = tidy(text);
  if (!ABOUT_SPELLS.test(`${title} ${prose}`) || ONLY_SOMETIMES.test(prose)) return undefined;
  const { slots, spells: listed } = readLists(unwrapped(text));
  const spells = [...namedInASentence(prose, uses), ...listed];
  if (spells.length === 0) return undefined;

  const first = (pattern: RegExp): string | undefined =>
    pattern.exec(prose)?.slice(1).find(Boolean);
  const [dc, toHit, level] = [DC, TO_HIT, LEVEL].map(first);
  const ability = abilityNamed(first(CASTS_WITH));
  return {
    ...(dc && { dc: Number(dc) }),
    ...(toHit && { toHit: Number(toHit) }),
    ...(ability && { ability }),
    ...(level && { level: Number(level) }),
    slots,
    spells,
  };
}

/** A line's end closes a list, unless it is only where a page's column wrapped. */
function unwrapped(text: string): string {
  return text
    .split(/[\r\n]+/)
    .map((line) => tidy(line.replace(/^\s*\* /, '- ')).replace(/^[-•>+] ?/, '- '))
    .join('\n')
    .replace(/(?<=[,:])\n(?!- )|\n(?=[a-z(])/g, ' ');
}

function readLists(text: string): Pick<Spellcasting, 'slots' | 'spells'> {
  const headings = [...text.matchAll(HEADING)];
  const slots: number[] = [];
  const spells = headings.flatMap(({ 0: heading, index, groups = {} }, place): Spell[] => {
    const [list = ''] = text
      .slice(index + heading.length, headings[place + 1]?.index)
      .split(/[\n.]/);
    const names = namesIn(list);
    if (groups.level && groups.slots) {
      slots[Number(groups.level.replace(/\D/g, '')) - 1] = Number(groups.slots);
    }
    if (groups.atWill) return names.map((name) => ({ name, uses: 'atWill' }));
    if (!groups.daily) return names.map((name) => ({ name }));
    // With no "each", the spells of a line share its uses.
    const pool = !groups.each && names.length > 1 && { pool: names.join(', ') };
    return names.map((name) => ({ name, uses: Number(groups.daily), ...pool }));
  });
  return { slots: Array.from(slots, (count = 0) => count), spells };
}

function namesIn(list: string): string[] {
  return list
    .replace(/\([^()]*\)|[†‡•]| - ?$/g, '')
    .split(/[,;]/)
    .map((name) => name.trim().replace(/^(?:and|or) /, ''))
    .filter((name) => SPELL_NAME.test(name));
}

function namedInASentence(prose: string, limit: Action['uses']): Spell[] {
  const [, words = '', atWill] = IN_A_SENTENCE.exec(prose) ?? [];
  if (NOT_A_NAME.test(words)) return [];
  // A few spells have an "and" of their own.
  const names = namesIn(words.replace(/ and (?!good\b|water\b|drink\b)/g, ', '));
  if (atWill) return names.map((name) => ({ name, uses: 'atWill' }));
  const uses = limit?.per === 'day' && names.length === 1 && { uses: limit.count };
  return names.map((name) => ({ name, ...uses }));
}
