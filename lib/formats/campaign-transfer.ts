/** On an export: what the GM should know of it, as the `text` of a query string. */
export const EXPORT_NOTICE_HEADER = 'Tablewright-Notice';

/** An import that is asked for in this type answers with a line of JSON whenever it gets further. */
export const PROGRESS_TYPE = 'application/x-ndjson';

export interface ImportProgress {
  stage: 'reading' | 'images' | 'writing';
  /** From 0 to 1. */
  done: number;
}

/** The last line has the new campaign's id, or why there is none. */
export type ImportLine = ImportProgress | { id: string } | { error: string };
