import type { Point, PublicMap } from '@/lib/screen/public-view';

const COMPASS = [
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
  'north',
  'north-east',
];

/** Within this many squares of the middle, no direction is worth naming. */
const NEAR = 3;

function middleOf(lengths: number[]): number {
  return (Math.min(...lengths) + Math.max(...lengths)) / 2;
}

function whereIs([x, y]: Point, corners: Point[]): string {
  const across = x - middleOf(corners.map(([left]) => left));
  const down = y - middleOf(corners.map(([, top]) => top));
  if (Math.hypot(across, down) < NEAR) return 'middle';
  return COMPASS.at(Math.round(Math.atan2(down, across) / (Math.PI / 4))) ?? 'middle';
}

/** "A map of Rook Keep, with 3 rooms. The party is in the north-east. 2 passages lead on." */
export function describeMap({ title, drawing, party }: PublicMap): string {
  const { length } = drawing.rooms;
  const sentences = [`A map of ${title}, with ${length === 1 ? '1 room' : `${length} rooms`}.`];
  if (party) {
    const corners = drawing.rooms.flatMap(({ outline }) => outline);
    sentences.push(`The party is in the ${whereIs(party, corners)}.`);
  }
  const open = drawing.passages.filter(({ fadesOut }) => fadesOut).length;
  if (open > 0) sentences.push(open === 1 ? '1 passage leads on.' : `${open} passages lead on.`);
  return sentences.join(' ');
}
