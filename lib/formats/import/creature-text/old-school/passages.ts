// The lines that hold stat lines, gathered so that a label and its value can be lines apart.
import { signsOf, wordsFrom, type Line } from '../lines';
import { openBrackets } from '../unwrap';
import { isLabel, openingLabel } from './labels';

export const HAS_A_FIGURE =
  /\b(?:a?ac|armou?r(?: class)?|hd|hit dic?e|hp) ?[:=]? ?(?:-?\d|as )|\b(?:ac|hd|armou?r class|hit dice):?$/i;
const OPENS_A_CREATURE = /^[^,;]{1,80}?\b(?:hd|hit dice|ac|armou?r class) ?:? ?-?\d/i;
const UNFINISHED =
  /[,;:/×-]$|\b(?:or|and|x|ac|hd|hp|atk|att|move|mv|save|sv|ml|al|xp|thac0|na|tt)$/i;
const MOST_LINES = 60;

export interface Passage {
  /** With plain signs. A line that opens with a label follows a line end, and a wrap a space. */
  text: string;
  /** For each of its lines: the place among the text's lines, and where it starts in `text`. */
  starts: { at: number; offset: number }[];
}

/** Whether a line with no label is more of the one above. */
function isWrap(lines: readonly Line[], at: number, text: string, above: string): boolean {
  const line = lines[at];
  if (!line || line.level) return false;
  if (isLabel(above)) return true;
  if (lines[at - 1]?.kind !== 'words' || line.isBullet || line.cells) return false;
  const own = signsOf(line);
  if (openBrackets(text.slice(-200)) > 0 || UNFINISHED.test(above) || /^[[(]/.test(own))
    return true;
  if (above.endsWith('.') || OPENS_A_CREATURE.test(own)) return false;
  const isOverFigures = HAS_A_FIGURE.test(signsOf(lines[wordsFrom(lines, at + 1)]));
  if (isOverFigures && !/[,;.)]/.test(own)) return false;
  return /^[\p{Ll}\d]/u.test(own) || /[,;] (?:ml|al|xp|mv|sv|move|save)\b/i.test(own);
}

export function passageAt(lines: readonly Line[], first: number): Passage | undefined {
  const opening = signsOf(lines[first]);
  if (!HAS_A_FIGURE.test(opening) && !openingLabel(opening)) return undefined;
  const passage: Passage = { text: opening, starts: [{ at: first, offset: 0 }] };
  let above = opening;
  for (
    let at = wordsFrom(lines, first + 1);
    lines[at]?.kind === 'words';
    at = wordsFrom(lines, at + 1)
  ) {
    const own = signsOf(lines[at]);
    const label = lines[at]?.level ? undefined : openingLabel(own);
    const opensAnother =
      (label === 'ac' || label === 'hitDice') && passage.starts.length > MOST_LINES;
    const wraps =
      openBrackets(above) > 0 && lines[at - 1]?.kind === 'words' && !lines[at]?.isBullet;
    if (opensAnother || (!label && !isWrap(lines, at, passage.text, above))) break;
    passage.starts.push({ at, offset: passage.text.length + 1 });
    passage.text += (label && !wraps ? '\n' : ' ') + own;
    above = own;
  }
  return passage;
}
