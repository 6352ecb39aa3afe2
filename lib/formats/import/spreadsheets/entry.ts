import { quoted } from '@/lib/engine/words';
import { given } from '../creature-text/notes';
import { plainSigns, wholeNumberOf } from '../figures';
import type { Warning } from '../reading';
import { DATE_CURE, isDayCount, numbersInDate } from '../tables/dates';
import { isBlankCell } from '../tables/grid-columns';
import type { Column } from './columns';

export interface Cell {
  head: string;
  text: string;
  line: number;
}

/** "15 (natural armour)", "30 ft." and "3rd". */
const WITH_REMARK = /^([+-]?\d[\d,]*) ?(?:\(.*\)|%|[a-z]{2,}[a-z .]*)$/i;
const BOTH_ACS = /^(-?\d{1,2}) ?\[(-?\d{1,2})\]$/;

/** One hero's or one creature's cells. Whatever cannot be read from them is reported. */
export class Entry {
  constructor(
    readonly name: string,
    private readonly cells: ReadonlyMap<Column, Cell>,
    private readonly warnings: Warning[],
    /** The columns that have been asked for, so that the rest can be reported. */
    private readonly asked: Set<Column>,
  ) {}

  text(column: Column): string | undefined {
    this.asked.add(column);
    const text = this.cells.get(column)?.text ?? '';
    return isBlankCell(text) || /^n\/a$/i.test(text) ? undefined : text;
  }

  warn(column: Column, message: string): void {
    this.warnings.push({ about: this.name, line: this.cells.get(column)?.line, message });
  }

  isDate(column: Column): boolean {
    const text = this.text(column) ?? '';
    return numbersInDate(text) !== undefined || isDayCount(text);
  }

  /** Why a cell cannot be read as `what`. */
  fault(column: Column, what: string): string {
    const { head = '', text = '' } = this.cells.get(column) ?? {};
    return this.isDate(column)
      ? `A spreadsheet has turned its ${head} into a date, ${quoted(text)}. ${DATE_CURE}`
      : `Its ${head}, ${quoted(text)}, is not ${what}.`;
  }

  number(column: Column, read = wholeNumberOf): number | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    const number = read(text) ?? read(WITH_REMARK.exec(plainSigns(text))?.[1]);
    if (number === undefined)
      this.warn(column, `${this.fault(column, 'a number')} It is not read.`);
    return number;
  }

  /** Of "7 [12]", which gives it both ways, the ascending one. */
  ac(): number | undefined {
    const both = BOTH_ACS.exec(plainSigns(this.text('ac') ?? ''));
    const ascending = this.number('ascendingAc');
    return ascending ?? (both ? Number(both[2]) : this.number('ac'));
  }

  /** Of "17/24", the most. */
  hp(): number | undefined {
    const read = (text: unknown): number | undefined =>
      wholeNumberOf(typeof text === 'string' ? text.replace(/^\d+ ?\/ ?(?=\d+$)/, '') : text);
    return this.number('maxHp', read) ?? this.number('hp', read);
  }

  /** The figures of these columns, under their keys. Undefined if it has none of them. */
  numbers<Key extends string>(
    keys: readonly Key[],
    columnFor: (key: Key) => Column,
  ): Partial<Record<Key, number>> | undefined {
    const figures = given(
      Object.fromEntries(keys.map((key) => [key, this.number(columnFor(key))])),
    );
    return Object.keys(figures).length > 0 ? (figures as Partial<Record<Key, number>>) : undefined;
  }
}
