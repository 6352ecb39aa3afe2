import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Npc } from '../records/npc';
import { byName, otherEnd, type Bond } from './standing';

export const NODE = { width: 124, height: 38 };
/** The room for one tie's word. */
export const LABEL = { width: 62, height: 17 };

/** The gap between columns of people, less a label. A wider one makes for gentler bends. */
const GAPS = { roomy: 64, tight: 32 };

/** What a laptop's page has room for. A drawing that would be wider is drawn tight. */
const PAGE_WIDTH = 1060;

export interface Point {
  x: number;
  y: number;
}

/** All the ties between two people share one line, which runs from left to right. */
export interface StandingLine {
  left: Npc;
  right: Npc;
  bonds: Bond[];
  /** From the left person to the label, and on from there to the right one. */
  halves: [Point[], Point[]];
  labelAt: Point;
}

/** Points are centres. */
export interface StandingLayout {
  width: number;
  height: number;
  people: (Point & { npc: Npc })[];
  lines: StandingLine[];
}

/** Everyone who can be reached from `first`, the nearest first. */
function spreadFrom(first: Npc, neighbours: ReadonlyMap<Npc, Npc[]>): Npc[] {
  const reached = new Set([first]);
  for (const npc of reached) for (const next of neighbours.get(npc) ?? []) reached.add(next);
  return [...reached];
}

function neighboursIn(bonds: readonly Bond[]): Map<Npc, Npc[]> {
  const neighbours = new Map<Npc, Npc[]>();
  for (const bond of bonds) {
    for (const npc of [bond.from, bond.to]) {
      neighbours.set(npc, [...(neighbours.get(npc) ?? []), otherEnd(bond, npc.id)].sort(byName));
    }
  }
  return neighbours;
}

/**
 * Columns of labels and of people alternate, and a line has one point in each that it crosses.
 * It keeps level for the width of each column, so that it bends only in the gaps between them.
 */
function levelStretches(points: readonly Point[]): Point[] {
  return points.flatMap(({ x, y }, place) => {
    const half = (place % 2 === 0 ? LABEL.width : NODE.width) / 2;
    return [
      { x: x - half, y },
      { x: x + half, y },
    ];
  });
}

/** Lines run away from the first person whichever way their ties point, which keeps them short. */
function layOutGroup(
  group: readonly Npc[],
  bonds: readonly Bond[],
  ranksep: number,
): StandingLayout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  graph.setGraph({ rankdir: 'LR', nodesep: 12, edgesep: 8, ranksep, marginx: 4, marginy: 4 });
  const keyOf = (npc: Npc): string => `person${group.indexOf(npc)}`;
  for (const npc of group) graph.setNode(keyOf(npc), { ...NODE });

  const pairs = group.flatMap((left, place) => {
    const own = bonds.filter(({ from, to }) => from === left || to === left);
    return group
      .slice(place + 1)
      .map((right) => ({ left, right, bonds: own.filter((b) => otherEnd(b, left.id) === right) }))
      .filter((pair) => pair.bonds.length > 0);
  });
  for (const pair of pairs) {
    const room = { width: LABEL.width, height: LABEL.height * pair.bonds.length };
    graph.setEdge(keyOf(pair.left), keyOf(pair.right), { ...room, labelpos: 'c' });
  }
  layout(graph);

  function centreOf(npc: Npc, shift = 0): Point {
    const { x = 0, y = 0 } = graph.node(keyOf(npc));
    return { x: x + shift, y };
  }
  const lines = pairs.map((pair) => {
    const { x = 0, y = 0, points = [] } = graph.edge(keyOf(pair.left), keyOf(pair.right));
    const start = centreOf(pair.left, NODE.width / 2);
    const end = centreOf(pair.right, -NODE.width / 2);
    const route = [start, ...levelStretches(points.slice(1, -1)), end];
    const halves: StandingLine['halves'] = [
      route.filter((point) => point.x < x),
      route.filter((point) => point.x > x),
    ];
    return { ...pair, labelAt: { x, y }, halves };
  });
  const { width = 0, height = 0 } = graph.graph();
  return { width, height, lines, people: group.map((npc) => ({ npc, ...centreOf(npc) })) };
}

/**
 * One drawing for each group of people with ties among them. It starts from `firstId`, or else
 * from whoever has the most ties. The same ties always give the same drawings.
 */
export function layOutStanding(bonds: readonly Bond[], firstId?: string): StandingLayout[] {
  const neighbours = neighboursIn(bonds);
  const weight = (npc: Npc): number =>
    npc.id === firstId ? Number.MAX_SAFE_INTEGER : (neighbours.get(npc)?.length ?? 0);
  const waiting = new Set(
    [...neighbours.keys()].sort((a, b) => weight(b) - weight(a) || byName(a, b)),
  );

  const layouts: StandingLayout[] = [];
  for (const first of waiting) {
    const group = spreadFrom(first, neighbours);
    for (const npc of group) waiting.delete(npc);
    const roomy = layOutGroup(group, bonds, GAPS.roomy);
    layouts.push(roomy.width <= PAGE_WIDTH ? roomy : layOutGroup(group, bonds, GAPS.tight));
  }
  return layouts;
}
