import type { Table } from '@/lib/engine/actors';
import { capitalised } from '@/lib/engine/words';
import { isEndOf, locationIn } from '../atlas/book';
import type { Interaction } from '../atlas/interaction';
import { linksIn, type Link } from '../atlas/links';
import type { Location, Path } from '../atlas/location';
import type { Requirement } from '../challenges/challenge';
import { describeRequirement, isMet } from '../challenges/requirements';
import type { House } from '../house';
import type { Expedition } from './expedition';
import { barsOfOrder, namesAt, requiredAt } from './progress';
import { ledgerIdOf, visitTo } from './run';

/** An expedition, with all else that decides where it may go. */
export interface Outlook extends Expedition {
  table: Table;
  house: House;
}

/** A way back, and one that the GM rules into being, goes by no path or passage. */
type Route = Omit<Link, 'from'>;

export interface Way extends Route {
  isVisited: boolean;
  /** Why it cannot be taken, a sentence each. The GM can overrule them all. */
  bars: string[];
}

function unmet({ table, house, run }: Outlook, what: string, all: Requirement[]): string[] {
  return all
    .filter((requirement) => !isMet({ table, house, granted: run.story }, requirement))
    .map((requirement) => `${what} requires ${describeRequirement(requirement)}.`);
}

/** Where the Company went from a fork. One whose path has since been cut is open again. */
export function branchTaken({ book, run }: Expedition, fork: Location): Location | undefined {
  const took = run.forks.find(({ at }) => at === fork.id)?.took;
  const isStillThere = fork.paths.some(({ to, isExclusive }) => isExclusive && to === took);
  return isStillThere ? locationIn(book, took ?? null) : undefined;
}

function whyPathIsClosed(expedition: Expedition, from: Location, path: Path): string | null {
  const taken = path.isExclusive ? branchTaken(expedition, from) : undefined;
  const to = locationIn(expedition.book, path.to);
  if (!taken || !to || visitTo(expedition.run, to.id)) return null;
  return `The way to ${to.name} closed when the Company chose ${taken.name}.`;
}

/** Set for a location that this run has given up at a fork, and that nothing else leads to. */
export function whyClosed(expedition: Expedition, location: Location): string | null {
  const reasons = linksIn(expedition.book)
    .filter(({ to }) => to.id === location.id)
    .map(({ from, path }) => (path ? whyPathIsClosed(expedition, from, path) : null));
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}

function routesFrom({ book, run, here }: Expedition): Route[] {
  const links = linksIn(book);
  const onward = links.filter(({ from }) => from.id === here.id);
  const isWayBack = (place: Location): boolean =>
    visitTo(run, place.id) !== undefined &&
    !onward.some(({ to, path }) => path && to === place) &&
    links.some(
      ({ from, to, path }) => from === place && to.id === here.id && path?.isOneWay === false,
    );
  const back = book.locations.filter(isWayBack).map((to) => ({ to }));
  const routes = [...onward, ...back];
  if (routes.length > 0 || isEndOf(book, here)) return routes;
  // An edit has cut this place off, so the Company may leave as it came.
  return run.trail
    .flatMap(({ from, to }) => (to === here.id && locationIn(book, from)) || [])
    .map((to) => ({ to }));
}

/** What holds the Company here. Required interactions never bar the way to somewhere it has been. */
function barsToLeaving(outlook: Outlook, isOnward: boolean, passage?: Interaction): string[] {
  const { run, here } = outlook;
  // Only one passage can be taken, so those that are required do not wait for each other.
  const isBarring = ({ kind }: Interaction): boolean => kind !== 'passage' || !passage?.required;
  const required = isOnward ? requiredAt(run, here).filter(isBarring) : [];
  const isOrAre = required.length === 1 ? 'is' : 'are';
  return [
    ...(required.length > 0
      ? [`${capitalised(namesAt(here, required))} ${isOrAre} required first.`]
      : []),
    ...unmet(outlook, `Leaving ${here.name}`, here.exit),
  ];
}

function judged(outlook: Outlook, route: Route): Way {
  const { run, here } = outlook;
  const { to, path, passage } = route;
  const isVisited = visitTo(run, to.id) !== undefined;
  const closed = path && whyPathIsClosed(outlook, here, path);
  const bars = [
    ...(closed ? [closed] : []),
    ...barsToLeaving(outlook, !isVisited, passage),
    // A passage written in later is a way like any other, so only what it waits for counts.
    ...(passage ? barsOfOrder(run, here, passage) : []),
    ...(passage ? unmet(outlook, passage.name, passage.requirements) : []),
    ...unmet(outlook, `Entering ${to.name}`, to.entry),
  ];
  return { ...route, isVisited, bars };
}

/** Paths onward, then passages, then the ways back. */
export function waysFrom(outlook: Outlook): Way[] {
  return routesFrom(outlook).map((route) => judged(outlook, route));
}

/** The best way to any other location, or the one by `passageId`. If there is none, that is a bar. */
export function wayTo(outlook: Outlook, to: Location, passageId?: string): Way {
  const ways = waysFrom(outlook).filter(
    (way) => way.to.id === to.id && (passageId === undefined || way.passage?.id === passageId),
  );
  const best = ways.find(({ bars }) => bars.length === 0) ?? ways[0];
  if (best) return best;
  const way = judged(outlook, { to });
  const none = `No way leads from ${outlook.here.name} to ${to.name}.`;
  return { ...way, bars: [whyClosed(outlook, to) ?? none, ...way.bars] };
}

export function barsToFinish(outlook: Outlook): string[] {
  const { book, here } = outlook;
  const notEnd = isEndOf(book, here) ? [] : [`${book.name} does not end at ${here.name}.`];
  return [...notEnd, ...barsToLeaving(outlook, true)];
}

/** Stands where an interaction's id would, for the ways on from here. */
export function choicesIdOf({ run, here }: Expedition): string {
  return ledgerIdOf(run, { location: here.id, interaction: '' });
}

/** The paths still open, as players would call them. A passage may be a secret, and is left out. */
export function choicesFrom(expedition: Expedition): string[] {
  const { book, here } = expedition;
  return here.paths
    .filter((path) => !whyPathIsClosed(expedition, here, path))
    .flatMap(({ name, to }) => {
      const place = locationIn(book, to);
      return place ? name || `To ${place.name}` : [];
    });
}
