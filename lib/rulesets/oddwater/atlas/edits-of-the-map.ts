// Each of these changes a draft of the book in place.
import { isEndOf, locationIn, type BookBody } from './book';
import { takeOut } from './edits';
import { linksIn, type Link } from './links';
import { MAP_SIZE, type Location, type Path } from './location';

type Point = Pick<Location, 'x' | 'y'>;

const FIRST_PLACE: Point = { x: 12, y: 30 };
/** Far enough apart for two names to be lettered between them. */
const STRIDE = 19;
/** What a lack of room costs, against straying from where the road would go. */
const CROWDING = 4000;
const MARGIN = 6;
const GRID = 2;

/** Onward to the right of `from` if there is room, and otherwise the roomiest place near it. */
function placeBeside({ locations }: BookBody, from: Point | undefined): Point {
  if (!from) return FIRST_PLACE;
  const distance = (one: Point, other: Point): number =>
    Math.hypot(one.x - other.x, one.y - other.y);
  // A road that wanders a little leaves room for its names.
  const ahead = { x: from.x + STRIDE, y: from.y + (from.y < MAP_SIZE.height / 2 ? 8 : -8) };
  function costOf(point: Point): number {
    const room = Math.min(STRIDE, ...locations.map((each) => distance(each, point)));
    return distance(point, ahead) + CROWDING / room;
  }
  let best = { ...FIRST_PLACE, cost: Infinity };
  for (let x = MARGIN; x <= MAP_SIZE.width - MARGIN; x += GRID) {
    for (let y = MARGIN; y <= MAP_SIZE.height - MARGIN; y += GRID) {
      const cost = costOf({ x, y });
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return { x: best.x, y: best.y };
}

/** It does nothing if there is such a path already. A new branch of a fork is exclusive too. */
function join(from: Location, to: string, details: Partial<Path> = {}): void {
  if (from.id === to || from.paths.some((path) => path.to === to)) return;
  const isExclusive = from.paths.length > 1 && from.paths.every((path) => path.isExclusive);
  from.paths.push({ name: '', isExclusive, isOneWay: false, ...details, to });
}

export function endsOf(book: BookBody): Location[] {
  return book.locations.filter((location) => isEndOf(book, location));
}

/** A last location that is the only end goes unmarked, so that the end moves on as the book grows. */
function markEnds({ locations }: BookBody, ends: readonly Location[]): void {
  const isImplied = ends.length === 1 && ends[0] === locations.at(-1);
  for (const location of locations) location.isEnd = !isImplied && ends.includes(location);
}

function isWhereTheRoadStops(book: BookBody, location: Location): boolean {
  const ends = endsOf(book);
  return ends.length === 1 && ends[0] === location && location.paths.length === 0;
}

/** A path on from the book's only end, to where no path goes on, takes the end with it. */
export function addPath(book: BookBody, from: Location, toId: string): void {
  const to = locationIn(book, toId);
  if (to?.paths.length === 0 && isWhereTheRoadStops(book, from)) markEnds(book, [to]);
  join(from, toId);
}

/** It is listed next after `fromId`, so only one that is added to the last becomes the last. */
export function addLocation(
  book: BookBody,
  { id, name }: Pick<Location, 'id' | 'name'>,
  fromId: string | null,
): void {
  const from = locationIn(book, fromId);
  const place = from ? book.locations.indexOf(from) + 1 : book.locations.length;
  book.locations.splice(place, 0, {
    id,
    name,
    text: '',
    note: '',
    ...placeBeside(book, from),
    isEnd: false,
    entry: [],
    exit: [],
    paths: [],
    interactions: [],
    chatter: [],
    perception: [],
  });
  if (from) addPath(book, from, id);
}

export function setEnd(book: BookBody, location: Location, isEnd: boolean): void {
  const others = endsOf(book).filter((end) => end !== location);
  markEnds(book, isEnd ? [...others, location] : others);
}

function putFirst(book: BookBody, location: Location): void {
  takeOut(book.locations, location.id);
  book.locations.unshift(location);
}

/** The ends stay where they were. */
export function makeStart(book: BookBody, location: Location): void {
  const ends = endsOf(book);
  putFirst(book, location);
  markEnds(book, ends);
}

/** Whoever came in by `inward` can go on to wherever they could have gone from there. */
function bridge(inward: Link, onward: readonly Link[]): void {
  const { from, path, passage } = inward;
  const beyond = onward.filter(({ to }) => to !== from);
  const place = from.paths.findIndex((each) => each === path);
  const later = path ? from.paths.splice(place).slice(1) : [];
  if (passage) Object.assign(passage, { to: beyond.shift()?.to.id ?? null, otherEnd: null });
  for (const next of beyond.filter(({ to }) => later.every((each) => each.to !== to.id))) {
    join(from, next.to.id, {
      name: path?.name || (next.path?.name ?? ''),
      isExclusive: Boolean(path?.isExclusive || next.path?.isExclusive),
      isOneWay: Boolean(path?.isOneWay || next.path?.isOneWay),
    });
  }
  from.paths.push(...later);
}

/** Its neighbours are joined up, so whatever could be reached still can, and so can an end. */
export function removeLocation(book: BookBody, location: Location): void {
  const links = linksIn(book);
  const inward = links.filter(({ to }) => to === location);
  const onward = links.filter(({ from }) => from === location);
  const wasStart = book.locations[0] === location;
  const otherEnds = endsOf(book).filter((end) => end !== location);
  const newEnds = isEndOf(book, location) ? inward.map(({ from }) => from) : [];

  for (const link of inward) bridge(link, onward);
  takeOut(book.locations, location.id);
  const [first] = onward;
  if (wasStart && first) {
    putFirst(book, first.to);
    for (const { to } of onward) join(first.to, to.id, { isExclusive: false });
  }
  markEnds(book, [...new Set([...otherEnds, ...newEnds])]);
}
