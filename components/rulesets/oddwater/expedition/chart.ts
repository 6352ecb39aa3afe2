import type { MapPlace, MapWay } from '@/components/ui/route-map/route-map';
import { isEndOf, locationIn, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { expeditionIn, type Expedition } from '@/lib/rulesets/oddwater/expedition/expedition';
import { visitTo, type Run } from '@/lib/rulesets/oddwater/expedition/run';
import { branchTaken, whyClosed } from '@/lib/rulesets/oddwater/expedition/ways';

interface Link {
  from: Location;
  to: string;
  isPassage?: boolean;
  isOneWay?: boolean;
  isExclusive?: boolean;
}

function linksFrom(book: Book, from: Location): Link[] {
  const passages = from.interactions.flatMap(({ kind, to }) =>
    kind === 'passage' && to !== null ? { to, isPassage: true } : [],
  );
  return [...from.paths, ...passages]
    .filter(({ to }) => to !== from.id && locationIn(book, to))
    .map((link) => ({ ...link, from }));
}

function lookOfPlace(expedition: Expedition, location: Location): MapPlace['look'] {
  const { book, run, here } = expedition;
  if (location.id === here.id && !run.isFinished) return 'here';
  if (visitTo(run, location.id)) return 'visited';
  if (whyClosed(expedition, location)) return 'closed';
  const isNear = linksFrom(book, here).some(({ to }) => to === location.id);
  return isNear && !run.isFinished ? 'open' : 'unvisited';
}

function lookOfWay(expedition: Expedition, { from, to, isExclusive }: Link): MapWay['look'] {
  const { run } = expedition;
  const ends = [from.id, to];
  if (run.trail.some((way) => ends.includes(way.from) && ends.includes(way.to))) return 'walked';
  const isGivenUp = isExclusive && branchTaken(expedition, from) && !visitTo(run, to);
  return isGivenUp || (!visitTo(run, from.id) && whyClosed(expedition, from)) ? 'closed' : 'plain';
}

/** Two passages that lead to each other's places are drawn as one. */
function joinPassages(links: Link[]): Link[] {
  return links.flatMap((link, place) => {
    if (!link.isPassage) return link;
    const back = links.findIndex(
      ({ from, to, isPassage }) => isPassage && from.id === link.to && to === link.from.id,
    );
    if (back === -1) return { ...link, isOneWay: true };
    return back > place ? link : [];
  });
}

/** A book as a map, marked with what its run has made of it. */
export function chartOf(book: Book, run?: Run): { places: MapPlace[]; ways: MapWay[] } {
  const expedition = run && expeditionIn(book, run);
  const links = joinPassages(book.locations.flatMap((from) => linksFrom(book, from)));
  return {
    places: book.locations.map((location) => {
      const { id, name, x, y } = location;
      const look = expedition ? lookOfPlace(expedition, location) : 'unvisited';
      return { id, name, x, y, look, isEnd: isEndOf(book, location) };
    }),
    ways: links.map((link) => {
      const { from, to, isPassage, isOneWay } = link;
      return {
        from: from.id,
        to,
        isPassage,
        isOneWay,
        look: expedition ? lookOfWay(expedition, link) : 'plain',
      };
    }),
  };
}
