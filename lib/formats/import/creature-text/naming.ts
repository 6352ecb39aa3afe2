import { wordsFrom, type Line } from './lines';
import { titled } from './markup';

/** Headings that divide a stat block, and name nothing. */
export const DIVIDER =
  /^(?:(?:basic |core |combat |game |5e )?(?:stats?|statistics|info(?:rmation)?)(?: ?block)?(?: value| summary)?|abilit(?:y scores|ies)|attributes?(?: value)?|(?:property|field) value|defen[cs]es?|(?:creature )?details|combat|proficiencies|overview|description):?$/i;
const NAME_LABEL = /^(?:name|title|monster|creature|npc|stat ?block) ?: ?/i;
const FARTHEST_HEADING = 16;

export function looksLikeName({ text, level }: Line): boolean {
  if (text.length > 80 || !/\p{L}/u.test(text) || DIVIDER.test(text)) return false;
  if (level || NAME_LABEL.test(text)) return true;
  return text.split(' ').length <= 8 && !/[.,;!?]$|: ./.test(text);
}

/** In a text with no markup, a few words in a title's capitals, over a new sentence. */
export function headsParagraph(lines: readonly Line[], at: number): boolean {
  const line = lines[at];
  if (!line || line.isBullet || !looksLikeName(line)) return false;
  const isAfterEnd = /^$|[.!?]$/.test(lines[at - 1]?.text ?? '');
  const isTitle = /^\p{Lu}/u.test(line.text) && !/ \p{Ll}{4}/u.test(line.text);
  return isAfterEnd && isTitle && /^\p{Lu}/u.test(lines[wordsFrom(lines, at + 1)]?.text ?? '');
}

/**
 * Where the name over a creature's figures is: just above them, or else in the heading of the few
 * paragraphs that introduce them. `floor` is the first line that is not another creature's.
 */
export function findName(lines: readonly Line[], below: number, floor: number): number | undefined {
  let at = below;
  for (let passed = 0; passed < FARTHEST_HEADING; passed += 1) {
    at = wordsFrom(lines, at - 1, -1);
    const line = lines[at];
    if (at < floor || line?.kind !== 'words') return undefined;
    if (!looksLikeName(line)) continue;
    // A subtitle may stand between a heading and the figures.
    const above = wordsFrom(lines, at - 1, -1);
    const heading = above >= floor ? lines[above] : undefined;
    if (line.weight === 1 && !line.level && heading?.level && looksLikeName(heading)) return above;
    const standsAlone = line.lead === line.text || headsParagraph(lines, at);
    if (passed === 0 || line.level || standsAlone || NAME_LABEL.test(line.text)) return at;
  }
  return undefined;
}

export function cleanName(text: string): string {
  const name = text
    .slice(0, 200)
    .replace(NAME_LABEL, '')
    .replace(/^\d{1,2}(?:[.)]|(?:\.\d{1,2})+) /, '')
    .replace(/ (?:[-–—] )?\(?stat(?: ?block|s|istics)\)?$/i, '')
    .replace(/[ :,–—-]+$/, '');
  return titled(name.trim());
}

/** What to call a creature that its text does not name. */
export function nameFromFile(file: string): string {
  const stem = file.slice(file.lastIndexOf('/') + 1).replace(/\.\w{1,8}$/, '');
  return titled(stem.replace(/[-_]/g, ' ').trim()) || 'Unnamed creature';
}
