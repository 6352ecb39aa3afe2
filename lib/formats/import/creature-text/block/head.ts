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

const UNFINISHED = /.(?:[,;+/-]|\b(?:and|or|from|but|with|the|in|passive|perception|that))$/i;
const MORE_BONUSES = /^[a-z ]{0,24}[+-]\d{1,2}(?:,|$)/i;
const OPENS_SCORES = /^(?:str(?:ength)?:? \d|str dex|str$)/i;
const LONGEST_FIELD = 600;
const MOST_STRAYS = 12;

export function opensHead(line: Line): boolean {
  if (line.kind !== 'words') return false;
  return labelOf(line.text, line.lead) !== undefined || /^str(?:ength)?\b/i.test(line.text);
}

class HeadReader {
  private readonly head: Head;
  /** What the line above was part of. */
  private open: Label | 'scores' | undefined;

  constructor(
    private readonly lines: readonly Line[],
    private at: number,
  ) {
    this.head = { fields: {}, strays: [], repeats: [], last: at };
  }

  read(): Head {
    for (let line = this.lines[this.at]; line?.kind === 'words'; line = this.lines[this.at]) {
      if (!this.take(line)) break;
      this.head.last = this.at;
      this.at = wordsFrom(this.lines, this.at + 1);
    }
    return this.head;
  }

  private take(line: Line): boolean {
    if (this.takeMoreScores(line)) return true;
    const found = labelOf(line.text, line.lead);
    const { fields, scores, repeats } = this.head;
    if (found && !fields[found.label]?.value) {
      fields[found.label] = { value: found.value, line: line.number };
      this.open = found.label;
      return true;
    }
    if (found && isFigure(found.label)) {
      // After the scores, it is the next creature's.
      if (scores || repeats.length > 2) return false;
      repeats.push(line);
      return true;
    }
    return (
      this.takeFirstScores(line) ||
      this.takeTypeLine(line) ||
      this.takeMoreValue(line) ||
      this.takeStray(line)
    );
  }

  private takeFirstScores(line: Line): boolean {
    const text = signsOf(line);
    if (this.head.scores || !isAbilityLine(text) || !namesAnAbility(text)) return false;
    if (this.open === 'saves' && !OPENS_SCORES.test(text)) return false;
    this.head.scores = { value: text, line: line.number };
    this.open = 'scores';
    return true;
  }

  private takeMoreScores(line: Line): boolean {
    const { scores } = this.head;
    const text = signsOf(line);
    if (!scores || this.open !== 'scores' || scores.value.length > LONGEST_FIELD) return false;
    const isSaves = /^sav(?:ing|es)/i.test(text) && (!line.cells || namesAnAbility(text));
    if (!isAbilityLine(text) || isSaves) return false;
    const isWhole = scores.value.split('(').length > 6;
    if (isWhole && isFurniture(text)) this.head.strays.push(line);
    else scores.value += ` ${text}`;
    return true;
  }

  private takeTypeLine({ text }: Line): boolean {
    const { head, open } = this;
    const isAwaited = (open === 'type' || open === 'size') && !head.fields[open]?.value;
    if (head.typeLine || head.scores || isAwaited || !isTypeLine(text)) return false;
    head.typeLine = text;
    return true;
  }

  private takeMoreValue(line: Line): boolean {
    const label = this.open === 'scores' ? undefined : this.open;
    const field = label && this.head.fields[label];
    if (!label || !field || !this.continues(label, field.value, line)) return false;
    const isNextItem = line.isBullet && field.value;
    field.value = isNextItem ? `${field.value}, ${line.text}` : unwrap([field.value, line.text]);
    return true;
  }

  /** Whether a line with no label of its own is more of the value above it. */
  private continues(label: Label, value: string, line: Line): boolean {
    const { lines, at } = this;
    const text = signsOf(line);
    if (line.level || value.length > LONGEST_FIELD || sectionOf(line)) return false;
    if (!value && isFigure(label)) return /^.{0,8}\d|^-/.test(text);
    if (!value) return !line.lead || line.lead === line.text;
    if (isFigure(label) && /^\([\dx]/i.test(text)) return true;
    if (line.lead) return false;
    if (line.isBullet) return this.isListedUnderHeading();
    if (openBrackets(value) > 0) return true;
    if (label === 'saves' || label === 'skills') return MORE_BONUSES.test(text);
    const title = titleOf(line, lines[at + 1], text !== text.toLowerCase());
    if (title?.rest || isTypeLine(lines[wordsFrom(lines, at + 1)]?.text ?? '')) return false;
    if (UNFINISHED.test(value)) return true;
    if (label === 'speed') return /^(?:\d+ )?f(?:ee)?t\b|^\(/i.test(text);
    if (isFigure(label) || isFurniture(text) || isAbilityLine(text)) return false;
    return lines[at - 1]?.kind === 'words' || /^(?:[\p{Ll}(]|\d+ ft)/u.test(text);
  }

  private isListedUnderHeading(): boolean {
    const above = this.lines[this.at - 1];
    return above?.isBullet === true && !labelOf(above.text, above.lead);
  }

  private takeStray(line: Line): boolean {
    const isGridHead = !this.head.scores && isAbilityLine(line.text) && !/\d/.test(line.text);
    if (isGridHead) return true;
    if (!this.goesOn()) return false;
    if (!line.level && !DIVIDER.test(line.text) && !sectionOf(line)) this.head.strays.push(line);
    return true;
  }

  /** Whether labels that the head lacks come in the next few lines. */
  private goesOn(): boolean {
    const { fields, scores, strays } = this.head;
    const isUnderHeading =
      this.lines[this.at]?.level && !DIVIDER.test(signsOf(this.lines[this.at]));
    if (strays.length >= MOST_STRAYS || (isUnderHeading && !fields.ac)) return false;
    let { at } = this;
    for (let passed = 0; passed < 3; passed += 1) {
      at = wordsFrom(this.lines, at + 1);
      const line = this.lines[at];
      if (line?.kind !== 'words' || isTypeLine(line.text)) return false;
      const label = labelOf(line.text, line.lead)?.label;
      // Once the head is whole, a plain word at the start of a line is only a wrap.
      const isMarked = Boolean(line.lead ?? line.level) || !(scores && fields.cr);
      if (label) return isMarked && !fields[label];
      if (isAbilityLine(line.text) && namesAnAbility(line.text)) return !scores;
      if (line.level && !DIVIDER.test(line.text)) return false;
    }
    return false;
  }
}

export function readHead(lines: readonly Line[], first: number): Head {
  return new HeadReader(lines, first).read();
}
