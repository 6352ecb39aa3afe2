export interface PrintedRow {
  min: number;
  max: number;
  /** Plain words. */
  text: string;
  /** The names of the creatures that the source links to. */
  creatures?: string[];
  /** The names of the tables that it rolls. */
  tables?: string[];
}

export interface PrintedTable {
  name: string;
  dice: string;
  rows: PrintedRow[];
  /** What the source says of the table as a whole. */
  note?: string;
  /** Of the tables that its rows roll, those that its own file lacks. */
  needs?: string[];
}
