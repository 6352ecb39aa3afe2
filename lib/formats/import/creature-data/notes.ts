import type { PrintedHero, StatBlock } from '@/lib/engine/printed';
import { listOf, quoted as quotedText } from '@/lib/engine/words';
import { challengeOf, wholeNumberOf } from '../figures';
import { Unreadable, type Found, type Warning } from '../reading';
import { isBlank, wordsOf } from './values';

const MOST_NAMED = 6;

export function quoted(value: unknown): string {
  return quotedText(typeof value === 'string' ? value : JSON.stringify(value ?? ''));
}

export function someOf(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return listOf([...names.slice(0, MOST_NAMED).map(quoted), ...(rest > 0 ? [`${rest} more`] : [])]);
}

/** What was dropped or guessed in reading one record. */
export class Notes {
  readonly messages = new Set<string>();

  add(message: string): void {
    this.messages.add(message);
  }

  leftOut(what: string, names: string[]): void {
    if (names.length > 0) this.add(`${what} left out: ${someOf(names)}.`);
  }

  /** A whole number, with a note if something else stands in its place. */
  figure(value: unknown, what: string): number | undefined {
    const figure = wholeNumberOf(value);
    if (figure === undefined && !isBlank(value)) {
      this.add(`Its ${what}, ${quoted(value)}, is not a whole number.`);
    }
    return figure;
  }

  challenge(value: unknown): number | undefined {
    const rating = challengeOf(typeof value === 'string' ? value.replace(/\(.*/s, '') : value);
    if (rating === undefined && !isBlank(value)) {
      this.add(`${quoted(value)} is not a challenge rating.`);
    }
    return rating;
  }
}

/** Reads each record alone, so that one which is `Unreadable` costs only itself. */
export function readEach<Each>(
  records: Each[],
  nameOf: (record: Each) => unknown,
  read: (record: Each, name: string, notes: Notes) => StatBlock | PrintedHero,
): Required<Pick<Found, 'creatures' | 'heroes' | 'warnings'>> {
  const creatures: StatBlock[] = [];
  const heroes: PrintedHero[] = [];
  const warnings: Warning[] = [];
  for (const [place, record] of records.entries()) {
    const name = wordsOf(nameOf(record));
    const notes = new Notes();
    try {
      if (!name) throw new Unreadable('It has no name.');
      const printed = read(record, name, notes);
      if ('layout' in printed) creatures.push(printed);
      else heroes.push(printed);
      for (const message of notes.messages) warnings.push({ message, about: printed.name });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const which = name ? quoted(name) : `Record ${place + 1}`;
      warnings.push({ message: `${which} is left out. ${error.message}` });
    }
  }
  return { creatures, heroes, warnings };
}
