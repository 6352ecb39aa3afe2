import { SIZE } from '../../figures';
import type { Line } from '../lines';
import { isTypeLine } from './type-line';

const FIGURES_IN_MID_LINE = /\b(?:armou?r class|ac):? \d{1,2}\b.{0,80}?\b(?:hit points|hp):? \d/i;
const BEFORE_A_SIZE = new RegExp(` (?=\\(?${SIZE} )`, 'gi');
const HEADING =
  /(?<=[a-z\d.)])(?<!Bonus|Legendary|Lair|Mythic) ((?:(?:Bonus|Legendary|Lair|Mythic) )?Actions|Reactions|Traits|(?:[A-Z]{4,9} )?(?:RE)?ACTIONS|TRAITS) (?=[A-Z])/g;
const ENTRY =
  /(?<=[a-z)\d]\.|XP\)|PB \+\d\)) (?=[A-Z][\w'’-]{1,20}(?: (?:[A-Z][\w'’-]{1,20}|of|and|the)){0,4}(?: \([^()]{1,50}\))?\. [A-Z])/g;

/** A whole stat block whose line ends were lost, or a name with its figures after it. */
export function withLinesRestored(line: Line): Line[] {
  const start = FIGURES_IN_MID_LINE.exec(line.text.slice(0, 300))?.index;
  if (start === undefined || line.cells) return [line];
  const opening = line.text.slice(0, start).replace(/[ :,;.|–—-]+$/, '');
  const rest = line.text.slice(start);
  const sized = [...opening.matchAll(BEFORE_A_SIZE)].find(({ index }) =>
    isTypeLine(opening.slice(index + 1)),
  );
  const [, name = opening, cr = ''] = /^(.*?),? \(?(CR [^()]{1,24})\)?$/i.exec(opening) ?? [];
  const top = sized ? [opening.slice(0, sized.index), opening.slice(sized.index + 1)] : [name, cr];
  // In a sentence, figures are a reminder of a stat block that is elsewhere.
  if (!sized && !isTypeLine(opening) && (name.split(' ').length > 5 || name.includes('(')))
    return [line];
  const body = rest.replace(HEADING, '\n$1\n').replace(ENTRY, '\n').split('\n');
  if (start === 0 && body.length === 1) return [line];
  return [...top, ...body]
    .filter(Boolean)
    .map((text) => ({ ...line, text, lead: undefined, isBullet: false }));
}
