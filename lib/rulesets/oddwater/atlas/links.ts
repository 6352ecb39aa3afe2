import { addTo } from '@/lib/engine/grouping';
import { locationIn, type BookBody } from './book';
import type { Interaction } from './interaction';
import type { Location, Path } from './location';

/** A path or a passage that does lead somewhere. */
export interface Link {
  from: Location;
  to: Location;
  path?: Path;
  passage?: Interaction;
}

export function linksIn(book: BookBody): Link[] {
  return book.locations.flatMap((from) => {
    const leading = (id: string | null, by: Pick<Link, 'path' | 'passage'>): Link[] => {
      const to = locationIn(book, id);
      return to && to !== from ? [{ from, to, ...by }] : [];
    };
    const passages = from.interactions.filter(({ kind }) => kind === 'passage');
    return [
      ...from.paths.flatMap((path) => leading(path.to, { path })),
      ...passages.flatMap((passage) => leading(passage.to, { passage })),
    ];
  });
}

export function reachedFrom(start: Location, links: readonly Link[]): Set<Location> {
  const leaving = new Map<Location, Location[]>();
  for (const { from, to } of links) addTo(leaving, from, to);
  const reached = new Set([start]);
  for (const each of reached) leaving.get(each)?.forEach((next) => reached.add(next));
  return reached;
}
