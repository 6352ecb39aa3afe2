import type { DiceSource } from '@/lib/dice';
import type { Point, Room } from '@/lib/prep/records/room';
import { newExit } from '../edits/exit-edits';
import { splitUp } from './districts';
import { rollLook, roomNamer } from './dress';
import { fitExits } from './exits';
import { grow, type Dug } from './grow';
import { doorwayOf, rounded, step, type Chamber, type PlanStyle } from './layout';
import { addLoops } from './loops';

export const PLAN_ROOMS = { least: 3, most: 500 };
export const MOST_SECTIONS = 4;

/** Loops to a room. */
const LOOPINESS = { few: 0.07, some: 0.18, many: 0.36 };
const MARGIN = 3;

export interface PlanOptions {
  rooms: number;
  style: PlanStyle;
  loops: keyof typeof LOOPINESS;
  sections: number;
}

export type PlannedRoom = Pick<Room, 'id' | 'name' | 'outline' | 'look' | 'exits'>;

export interface Plan {
  /** The first room of the first section is the way in. */
  sections: { name: string; rooms: PlannedRoom[] }[];
  /** A stub of passage out of that room, for the entrance or the stairs. */
  approach: Point[];
}

function dig(dice: DiceSource, { rooms, style, loops }: PlanOptions): Dug {
  const wanted = Math.max(1, Math.round(rooms * LOOPINESS[loops]));
  for (;;) {
    const dug = grow(dice, style, rooms);
    // A handful of rooms can fall so that no corridor could join any two more.
    if (addLoops(dug.ground, dice, wanted) > 0) return dug;
  }
}

/** The same dice give the same plan. Its rooms have no keys yet. */
export function generatePlan(options: PlanOptions, dice: DiceSource, newId: () => string): Plan {
  const { least, most } = PLAN_ROOMS;
  if (!(options.rooms >= least && options.rooms <= most)) {
    throw new RangeError(`A plan has ${least} to ${most} rooms.`);
  }
  const { ground, first, entrance } = dig(dice, options);
  const { exits, closets } = fitExits(ground, dice);
  const approach = [doorwayOf(entrance), step(doorwayOf(entrance), entrance.outward, 2)];

  const squares = [
    entrance.outside,
    ...ground.chambers.map(({ corner }) => corner),
    ...ground.links.flatMap((link) => link.squares),
  ];
  const edge = (axis: 0 | 1): number => Math.min(...squares.map((square) => square[axis]));
  const shift: Point = [MARGIN - edge(0), MARGIN - edge(1)];
  const onMap = (points: Point[]): Point[] => points.map((point) => rounded(step(point, shift)));

  const ids = new Map(ground.chambers.map((chamber) => [chamber, newId()]));
  const nameRoom = roomNamer(dice);
  function roomOf(chamber: Chamber): PlannedRoom {
    const usual = closets.has(chamber) ? 'hidden' : 'usual';
    const role = chamber === first ? 'entrance' : usual;
    const look = rollLook(dice, chamber, role);
    return {
      id: ids.get(chamber) ?? '',
      name: nameRoom(chamber, look, role),
      outline: onMap(chamber.outline),
      look,
      exits: [...exits]
        .filter(([link]) => link.from === chamber)
        .map(([link, { path = [], ...fittings }]) =>
          newExit(newId(), { ...fittings, toId: ids.get(link.to), path: onMap(path) }),
        ),
    };
  }

  const named = new Map(ground.chambers.map((chamber) => [chamber, roomOf(chamber)]));
  const sections = splitUp(ground, first, options.sections, options.style).map(
    ({ name, chambers }) => ({ name, rooms: chambers.flatMap((each) => named.get(each) ?? []) }),
  );
  return { sections, approach: onMap(approach) };
}
