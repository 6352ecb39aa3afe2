import type { Fact, Route } from '../records/fact';

export const ROUTE_MARKS = ['open', 'found', 'lost'] as const;

export type RouteMark = (typeof ROUTE_MARKS)[number];

/** A route is gone while the scene, NPC or place that it goes through is deleted. */
export type RouteStanding = RouteMark | 'gone';

/** What the table and the prep say of the facts. */
export interface Knowledge {
  factsLearned: readonly { factId: string; sessionId: string | null }[];
  routesClosed: readonly { factId: string; routeId: string; as: 'found' | 'lost' }[];
  scenesTicked: readonly string[];
  isDeleted(recordId: string): boolean;
}

export interface FactRoute {
  fact: Fact;
  route: Route;
}

export function isLearned(fact: Fact, known: Pick<Knowledge, 'factsLearned'>): boolean {
  return known.factsLearned.some(({ factId }) => factId === fact.id);
}

export function standingOf({ fact, route }: FactRoute, known: Knowledge): RouteStanding {
  const closed = known.routesClosed.find(
    ({ factId, routeId }) => factId === fact.id && routeId === route.id,
  );
  if (closed) return closed.as;
  return route.viaId !== null && known.isDeleted(route.viaId) ? 'gone' : 'open';
}

export function openRoutes(fact: Fact, known: Knowledge): Route[] {
  return fact.routes.filter((route) => standingOf({ fact, route }, known) === 'open');
}

/** The party needs it, and every way to it has closed. One that never had a route is unfinished prep. */
export function isOutOfReach(fact: Fact, known: Knowledge): boolean {
  if (!fact.critical || fact.routes.length === 0 || isLearned(fact, known)) return false;
  return openRoutes(fact, known).length === 0;
}

export function routesThrough(facts: readonly Fact[], viaId: string): FactRoute[] {
  return facts.flatMap((fact) =>
    fact.routes.filter((route) => route.viaId === viaId).map((route) => ({ fact, route })),
  );
}

/** The party could still learn the fact this way. */
export function isWaiting(way: FactRoute, known: Knowledge): boolean {
  return !isLearned(way.fact, known) && standingOf(way, known) === 'open';
}

/**
 * Its scene has been played, and the fact is not ticked. The party may have missed it, or may come
 * back, or the GM may have forgotten the tick. Only the GM knows which.
 */
export function isInDoubt(way: FactRoute, known: Knowledge): boolean {
  const { viaId } = way.route;
  return viaId !== null && known.scenesTicked.includes(viaId) && isWaiting(way, known);
}
