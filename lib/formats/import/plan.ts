import type { PrepRecord } from '@/lib/prep/records';
import type { Warning } from './reading';

export interface HeroToAdd {
  name: string;
  player: string;
  sheet: unknown;
  xp?: number;
}

/** One line of the preview, which the GM takes or leaves whole. */
export interface Piece {
  /** Unique in the plan. */
  key: string;
  kind: 'creature' | 'hero' | 'table' | 'site' | 'page';
  name: string;
  /** "CR 2 · AC 15 · 45 HP", "d20 · 12 rows". */
  gist: string;
  file: string;
  format: string;
  /** Whether the campaign has it already: just as it is here, or differently. */
  standing: 'new' | 'same' | 'different';
  /** The first is the one to open. Ids that the campaign has already replace those records. */
  records: PrepRecord[];
  hero?: HeroToAdd;
  warnings: Warning[];
}

/** What became of one file. */
export interface FileReport {
  file: string;
  formats: string[];
  /** Why nothing was taken from it. */
  refusal: Warning | null;
  /** Those that are about no one piece. */
  warnings: Warning[];
}

/** All that an import would do. It is plain data, and nothing has been written. */
export interface ImportPlan {
  pieces: Piece[];
  files: FileReport[];
}

/** A file as it was dropped, or text as it was pasted. */
export type Dropped = { file: string } & ({ bytes: Uint8Array } | { text: string });

export type OnProgress = (step: 'reading' | 'planning', done: number, of: number) => void;
