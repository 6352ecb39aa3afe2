import { actorsIn, type Actor, type Table } from '@/lib/engine/actors';
import type { Fight, Marker } from '@/lib/engine/state/fight';
import { runsOf } from '@/components/ui/runs';

/** Up to this many rows, everyone has a row of their own. */
const MOST_UNFOLDED = 10;
/** A block is two lines tall, so a pair would gain nothing by it. */
const SMALLEST_MOB = 3;
const MOST_WITH_WIDE_TILES = 26;
const TILES_ACROSS = { wide: 6, narrow: 13 };

export interface Armour {
  ac: number;
  working: string;
}

/** All that a row or a tile draws, so that it need not watch the table. */
export interface Member {
  actor: Actor;
  armour: Armour;
  isUp: boolean;
}

/** What is drawn and dragged as one: a slot, or a mob's run of slots. */
export interface Line {
  /** Its first slot's. */
  id: string;
  slotIds: string[];
  members: Member[];
  marker: Marker | undefined;
  isUp: boolean;
  isMob: boolean;
}

export interface Layout {
  lines: Line[];
  isCrowded: boolean;
  hasNarrowTiles: boolean;
  /** In pixels. */
  rowHeight: number;
}

function slotLines(table: Table, fight: Fight): Line[] {
  const actors = new Map(actorsIn(table, fight).map((actor) => [actor.id, actor]));
  return fight.order.map((slot) => {
    const isUp = slot.id === fight.turn;
    const members = slot.members
      .flatMap((id) => actors.get(id) ?? [])
      .map((actor) => {
        const plain = { ac: actor.ac, working: `AC ${actor.ac}` };
        return { actor, isUp, armour: table.rules.armourOf?.(table, actor) ?? plain };
      });
    const marker = fight.markers.find(({ id }) => id === slot.id);
    return { id: slot.id, slotIds: [slot.id], members, marker, isUp, isMob: false };
  });
}

function kindOf({ members }: Line): string | null {
  const combatant = members.length === 1 ? members[0]?.actor.combatant : null;
  if (combatant?.kind !== 'creature') return null;
  return JSON.stringify([combatant.side, combatant.block, combatant.name, combatant.alias]);
}

function folded(run: Line[]): Line[] {
  const [first] = run;
  if (!first || run.length < SMALLEST_MOB) return run;
  const slotIds = run.map(({ id }) => id);
  const members = run.flatMap((line) => line.members);
  return [{ ...first, slotIds, members, isUp: run.some(({ isUp }) => isUp), isMob: true }];
}

/** Rows shrink as the fight grows, so that it needs no scrolling for as long as can be. */
function rowHeightFor(lines: Line[], tilesAcross: number): number {
  const height = lines.reduce(
    (sum, { isMob, members }) =>
      sum + (isMob ? 1 + Math.ceil(members.length / tilesAcross) : Math.max(members.length, 1)),
    0,
  );
  if (height <= 10) return 40;
  return height <= 12 ? 31 : 26;
}

export function layOut(table: Table, fight: Fight): Layout {
  const slots = slotLines(table, fight);
  const rows = fight.combatants.length + fight.markers.length;
  if (rows <= MOST_UNFOLDED) {
    const rowHeight = rows <= 8 ? 51 : 46;
    return { lines: slots, isCrowded: false, hasNarrowTiles: false, rowHeight };
  }
  const lines = runsOf(slots, kindOf).flatMap(folded);
  const hasNarrowTiles = rows > MOST_WITH_WIDE_TILES;
  const rowHeight = rowHeightFor(lines, TILES_ACROSS[hasNarrowTiles ? 'narrow' : 'wide']);
  return { lines, isCrowded: true, hasNarrowTiles, rowHeight };
}
