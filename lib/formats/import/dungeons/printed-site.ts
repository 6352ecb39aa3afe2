import type { HoardLine } from '@/lib/prep/records/hoard';
import type { Exit, Point, RoomLook } from '@/lib/prep/records/room';

/** What stands in a doorway. */
export type Fittings = Pick<Exit, 'type'> &
  Partial<Pick<Exit, 'isLocked' | 'isStuck' | 'isSecret' | 'note'>>;

export interface PrintedExit extends Fittings {
  /** The key of the room beyond. Null leads out of the site. */
  to: string | null;
  path: Point[];
}

/** Creatures, as the source words them and as that was read. */
export interface PrintedBand {
  text: string;
  members: { name: string; count: string }[];
}

export interface RoomContents {
  /** In plain text, one to an entry. */
  features?: string[];
  bands?: PrintedBand[];
  traps?: { name: string; text: string }[];
  hoards?: { keeping: 'guarded' | 'hidden' | 'open'; note: string; lines: HoardLine[] }[];
}

export interface PrintedRoom extends RoomContents {
  key: string;
  name: string;
  outline: Point[];
  look?: RoomLook;
  exits: PrintedExit[];
}

export interface PrintedSite {
  name: string;
  /** Paragraphs of plain text. */
  story: string[];
  depth?: number;
  rooms: PrintedRoom[];
  /** One for each face of a die. */
  wandering?: PrintedBand[];
}
