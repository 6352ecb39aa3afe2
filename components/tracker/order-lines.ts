import { actorsIn, isOut, type Actor, type Table } from '@/lib/engine/actors';
import { inMobs, mobKeyOf } from '@/lib/engine/fight/mobs';
import type { Fight, Marker, Slot } from '@/lib/engine/state/fight';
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
  /** One of a side, with nothing more to do this round. */
  hasActed?: boolean;
}

/** What heads the lines of a slot that is a whole side. */
export interface SideHeading {
  name: string;
  standing: number;
  /** Null outside its turn. */
  yetToAct: number | null;
}

/** What is drawn as one: a slot, a mob's run of slots, or a part of a side. */
export interface Line {
  /** Its first slot's. */
  id: string;
  slotIds: string[];
  members: Member[];
  marker: Marker | undefined;
  isUp: boolean;
  isMob: boolean;
  heading?: SideHeading;
  /** It moves only with its side, and so is not dragged. */
  isOfSide?: boolean;
}

export interface Layout {
  lines: Line[];
  isCrowded: boolean;
  hasNarrowTiles: boolean;
  /** In pixels. */
  rowHeight: number;
}

/** A side's heading and then a line for each of it, like with like. One of them at a time is up. */
function sideLines(table: Table, { name = '' }: Slot, whole: Line): Line[] {
  const hasActed = ({ actor }: Member): boolean =>
    !isOut(actor) && (table.rules.hasActed?.(table, actor) ?? false);
  const standing = whole.members.filter(({ actor }) => !isOut(actor));
  const waiting = standing.filter((member) => !hasActed(member));
  const heading = { name, standing: standing.length, yetToAct: whole.isUp ? waiting.length : null };
  const lines = inMobs(whole.members, ({ actor }) => actor)
    .flat()
    .map((member) => {
      const isUp = whole.isUp && member === waiting[0];
      const members = [{ ...member, isUp, hasActed: hasActed(member) }];
      return { ...whole, id: member.actor.id, members, isUp, isOfSide: true };
    });
  return [{ ...whole, members: [], heading, isOfSide: true }, ...lines];
}

function slotLines(table: Table, fight: Fight): Line[] {
  const actors = new Map(actorsIn(table, fight).map((actor) => [actor.id, actor]));
  return fight.order.flatMap((slot) => {
    const isUp = slot.id === fight.turn;
    const members = slot.members
      .flatMap((id) => actors.get(id) ?? [])
      .map((actor) => {
        const plain = { ac: actor.ac, working: `AC ${actor.ac}` };
        return { actor, isUp, armour: table.rules.armourOf?.(table, actor) ?? plain };
      });
    const marker = fight.markers.find(({ id }) => id === slot.id);
    const line = { id: slot.id, slotIds: [slot.id], members, marker, isUp, isMob: false };
    return slot.name ? sideLines(table, slot, line) : line;
  });
}

function kindOf({ members }: Line): string | null {
  const [only, another] = members;
  return only && !another ? mobKeyOf(only.actor) : null;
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
  const headings = slots.filter(({ heading }) => heading).length;
  const rows = fight.combatants.length + fight.markers.length + headings;
  if (rows <= MOST_UNFOLDED) {
    const rowHeight = headings > 0 ? 40 : rows <= 8 ? 51 : 46;
    return { lines: slots, isCrowded: false, hasNarrowTiles: false, rowHeight };
  }
  const lines = runsOf(slots, kindOf).flatMap(folded);
  const hasNarrowTiles = rows > MOST_WITH_WIDE_TILES;
  const rowHeight = rowHeightFor(lines, TILES_ACROSS[hasNarrowTiles ? 'narrow' : 'wide']);
  return { lines, isCrowded: true, hasNarrowTiles, rowHeight };
}
