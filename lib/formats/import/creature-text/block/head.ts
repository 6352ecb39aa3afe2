// The labelled lines and ability scores at the top of a stat block.
import { signsOf, wordsFrom, type Line } from '../lines';
import { DIVIDER } from '../naming';
import type { Field } from '../notes';
import { openBrackets, unwrap } from '../unwrap';
import { isAbilityLine, namesAnAbility } from './abilities';
import { isFurniture } from './furniture';
import { isFigure, labelOf, type Fields, type Label } from './labels';
import { sectionOf } from './sections';
import { titleOf } from './titles';
import { isTypeLine } from './type-line';

export interface Head {
  fields: Fields;
  scores?: Field;
  typeLine?: string;
  /** Lines among the labels that are none of them. */
  strays: Line[];
  /** Labels that were given a second time. */
  repeats: Line[];
  /** The place of its last line. */
  last: number;
}

const UNFINISHED = /(?:[,;+/-]|\b(?:and|or|from|but|with|the|in|passive|perception|that))$/i;
const LONGEST_FIELD = 600;
const MOST_STRAYS = 12;

export function opensHead(line: Line): boolean {
  if (line.kind !== 'words') return false;
  return labelOf(line.text, line.lead) !== undefined || /^str(?:ength)?\b/i.test(line.text);
}

/** Whether a line with no label of its own is more of the value above it. */
function continues(label: Label, { value }: Field, lines: readonly Line[], at: number): boolean {
  const line = lines[at];
  if (!line || line.level || value.length > LONGEST_FIELD || sectionOf(line)) return false;
  if (!value) return !line.lead || line.lead === line.text;
  if (/^\([\dx]/i.test(line.text) && isFigure(label)) return true;
  if (lines[at - 1]?.kind !== 'words' || line.lead || line.isBullet) return false;
  if (openBrackets(value) > 0) return true;
  const title = titleOf(line, lines[at + 1], line.text !== line.text.toLowerCase());
  if (title?.rest || isTypeLine(lines[at + 1]?.text ?? '')) return false;
  if (UNFINISHED.test(value) && value.length > 1) return true;
  if (label === 'speed') return /^(?:\d+ )?f(?:ee)?t\b|^\(/i.test(line.text);
  return !isFigure(label) && !isFurniture(line.text) && !isAbilityLine(line.text);
}

/** Whether labels that the head lacks come in the next few lines. */
function goesOn(head: Head, lines: readonly Line[], from: number): boolean {
  let at = from;
  for (let passed = 0; passed < 3 && head.strays.length < MOST_STRAYS; passed += 1) {
    at = wordsFrom(lines, at + 1);
    const line = lines[at];
    if (line?.kind !== 'words' || isTypeLine(line.text)) return false;
    const label = labelOf(line.text, line.lead)?.label;
    if (label) return !head.fields[label];
    if (isAbilityLine(line.text) && namesAnAbility(line.text)) return !head.scores;
    if (line.level && !DIVIDER.test(line.text)) return false;
  }
  return false;
}

export function readHead(lines: readonly Line[], first: number): Head {
  const head: Head = { fields: {}, strays: [], repeats: [], last: first };
  let open: Label | 'scores' | undefined;
  for (let at = first; lines[at]?.kind === 'words'; at = wordsFrom(lines, at + 1)) {
    const line = lines[at];
    if (!line) break;
    const taken = take(head, open, lines, at, line);
    if (taken === 'end') break;
    if (taken !== 'aside') open = taken;
    head.last = at;
  }
  return head;
}

/** Adds one line to the head, and says what it was part of. */
function take(
  head: Head,
  open: Label | 'scores' | undefined,
  lines: readonly Line[],
  at: number,
  line: Line,
): Label | 'scores' | 'aside' | 'end' {
  const { fields, scores } = head;
  const text = signsOf(line);
  const isGrid = isAbilityLine(text);
  if (scores && open === 'scores' && isGrid && scores.value.length < LONGEST_FIELD) {
    const isSaves = !line.cells && /^sav(?:ing|es)/i.test(text);
    const isPageNumber = isFurniture(text) && /cha.*\)$/i.test(scores.value) && isWhole(scores);
    if (!isSaves) {
      if (!isPageNumber) scores.value += ` ${text}`;
      return 'scores';
    }
  }

  const found = labelOf(line.text, line.lead);
  if (found && !fields[found.label]) {
    fields[found.label] = { value: found.value, line: line.number };
    return found.label;
  }
  if (found && isFigure(found.label)) {
    // After the scores, it is the next creature's.
    if (scores || head.repeats.length > 2) return 'end';
    head.repeats.push(line);
    return 'aside';
  }

  const field = open && open !== 'scores' ? fields[open] : undefined;
  const opensGrid = isGrid && !scores && namesAnAbility(text) && open !== 'saves';
  if (opensGrid || (isGrid && !scores && /^(?:str(?:ength)?:? \d|str dex|str$)/i.test(text))) {
    head.scores = { value: text, line: line.number };
    return 'scores';
  }
  if (!head.typeLine && !scores && isTypeLine(text) && open !== 'type' && open !== 'size') {
    head.typeLine = line.text;
    return 'aside';
  }
  if (field && open && open !== 'scores' && continues(open, field, lines, at)) {
    field.value = unwrap([field.value, line.text]);
    return open;
  }
  if (isGrid && !scores && !/\d/.test(text)) return 'aside';
  if (line.level && !DIVIDER.test(text) && !sectionOf(line)) return 'end';
  if (!goesOn(head, lines, at)) return 'end';
  if (!DIVIDER.test(text) && !sectionOf(line)) head.strays.push(line);
  return 'aside';
}

function isWhole({ value }: Field): boolean {
  return value.split('(').length > 6;
}
