// A plan as shapes alone, in squares. It names no record, so the players' screen may be sent one.
import type { Point, RoomLook } from '@/lib/prep/records/room';

export interface DrawnRoom {
  outline: Point[];
  look: RoomLook;
}

/** A corridor one square wide, along its middle. */
export interface DrawnPassage {
  path: Point[];
  /** It goes on, out of sight, past its last point. */
  fadesOut: boolean;
}

/** A gap in a wall, and what fills it. */
export interface DrawnDoorway {
  at: Point;
  /** A step of one square, out of the room. */
  outward: Point;
  type: 'opening' | 'door' | 'stairsUp' | 'stairsDown';
}

export interface Drawing {
  rooms: DrawnRoom[];
  passages: DrawnPassage[];
  doorways: DrawnDoorway[];
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
