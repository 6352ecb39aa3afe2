import type { PrintedCreature, PrintedHero } from '@/lib/engine/printed';
import type { PrintedSite } from './dungeons/printed-site';
import type { PrintedPage } from './prep/printed-page';
import type { PrintedTable } from './tables/printed-table';

/** Something that was dropped or guessed, in a sentence for the GM. */
export interface Warning {
  message: string;
  /** The name of the creature, table or site that it is about. */
  about?: string;
  line?: number;
}

/** The first and the last, counted from 1. */
export type Lines = [from: number, to: number];

/** What one reader finds in one file. */
export interface Found {
  creatures?: PrintedCreature[];
  heroes?: PrintedHero[];
  tables?: PrintedTable[];
  sites?: PrintedSite[];
  pages?: PrintedPage[];
  warnings?: Warning[];
  /** The lines of a text that it has accounted for, which later readers leave alone. */
  claimed?: Lines[];
}

/** A file, or a paste, as text. */
export interface Source {
  /** Its path within what was dropped. Blank for a paste. It may name things, and never decides a format. */
  file: string;
  /** With plain line ends and spaces, and no ligatures, soft hyphens or byte order mark. */
  text: string;
}

/** For JSON and YAML. It is handed every record of a file, however the file wraps them. */
export interface DataReader {
  format: string;
  /** Whether one record is of this format. It must be quick, and never throw. */
  fits(record: Record<string, unknown>): boolean;
  /** `whole` is all of the file, for records that refer to each other. */
  read(records: Record<string, unknown>[], source: Source & { whole: unknown }): Found;
}

export interface TextReader {
  format: string;
  /** Finds nothing in a text that is not its own. `claimed` is what earlier readers took. */
  read(source: Source, claimed: readonly Lines[]): Found;
}

/** A file of a known format that cannot be read at all. Nothing is taken from it. */
export class Unreadable extends Error {
  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}
