import { sameName } from '@/lib/engine/words';
import type { Requirement, Test } from '../challenges/challenge';
import { isEndOf, type BookBody } from './book';
import { linksIn, reachedFrom, type Link } from './links';
import type { Location } from './location';

/** Something that would trip a run up. It warns, and never stops a book from being saved. */
export interface Flaw {
  location?: string;
  interaction?: string;
  message: string;
}

/** Whether an end is still in reach once the Company has chosen this branch, and shut the rest. */
function leadsToAnEnd(book: BookBody, start: Location, links: Link[], branch: Link): boolean {
  const isShut = ({ from, to, path }: Link): boolean =>
    from === branch.from && to !== branch.to && !!path?.isExclusive;
  const open = branch.path?.isExclusive ? links.filter((link) => !isShut(link)) : links;
  const known = reachedFrom(start, open);
  const back = open
    .filter(({ from, path }) => path && !path.isOneWay && known.has(from))
    .map(({ from, to }) => ({ from: to, to: from }));
  // The Company can always leave a place with no way out as it came in.
  const isCutOff = [...open, ...back].every(({ from }) => from !== branch.to);
  const retreat = isCutOff ? [{ from: branch.to, to: branch.from }] : [];
  const inReach = reachedFrom(branch.to, [...open, ...back, ...retreat]);
  return [...inReach].some((location) => isEndOf(book, location));
}

function flawsOfReach(book: BookBody, start: Location, links: Link[]): Flaw[] {
  const reached = reachedFrom(start, links);
  const cutOff = book.locations
    .filter((location) => !reached.has(location))
    .map((location) => ({
      location: location.id,
      message: isEndOf(book, location)
        ? `The book ends at ${location.name}, but no way leads there from ${start.name}.`
        : `No way leads to ${location.name} from ${start.name}.`,
    }));
  // With no end in reach at all, every branch would be blamed for it.
  if (![...reached].some((location) => isEndOf(book, location))) return cutOff;
  const deadEnds = links
    .filter(({ from, path }) => reached.has(from) && (path?.isExclusive || path?.isOneWay))
    .filter((branch) => !leadsToAnEnd(book, start, links, branch))
    .map(({ from, to }) => ({
      location: from.id,
      message: `The way from ${from.name} to ${to.name} is a dead end: once it is taken, the book cannot be finished.`,
    }));
  return [...cutOff, ...deadEnds];
}

/** Requirements, and the links that they shut until they are met. */
interface Gate extends Omit<Flaw, 'message'> {
  what: string;
  requirements: Requirement[];
  shuts(link: Link): boolean;
}

function gatesAt(here: Location): Gate[] {
  const { id: location, name, entry, exit } = here;
  return [
    { location, what: `Entering ${name}`, requirements: entry, shuts: ({ to }) => to === here },
    { location, what: `Leaving ${name}`, requirements: exit, shuts: ({ from }) => from === here },
    ...here.interactions
      .filter(({ kind }) => kind === 'passage')
      .map((each): Gate => ({
        location,
        interaction: each.id,
        what: each.name,
        requirements: each.requirements,
        shuts: ({ passage }) => passage === each,
      })),
  ];
}

/** The story that a requirement cannot be met without, and that none of these locations supplies. */
function storyLacking({ rule, of }: Requirement, locations: Iterable<Location>): string[] {
  const supplied = [...locations].flatMap(({ interactions }) => interactions);
  const ifLacking = (test: Test): string[] =>
    test.kind === 'story' && !supplied.some(({ story }) => sameName(story, test.name))
      ? [`“${test.name}”`]
      : [];
  const lacking = of.flatMap(ifLacking);
  return rule === 'all' || (rule === 'any' && lacking.length === of.length) ? lacking : [];
}

function flawsOfStory(book: BookBody, start: Location, links: Link[], gate: Gate): Flaw[] {
  const { what, requirements, shuts, ...place } = gate;
  return requirements.flatMap((requirement) => {
    if (requirement.of.every(({ kind }) => kind !== 'story')) return [];
    const flaw = (lacking: string[], why: string): Flaw[] => {
      const story = lacking.join(requirement.rule === 'any' ? ' or ' : ' and ');
      return [{ ...place, message: `${what} requires ${story}, ${why}.` }];
    };
    const nowhere = storyLacking(requirement, book.locations);
    if (nowhere.length > 0) return flaw(nowhere, 'which nothing in this book brings about');
    const unshut = links.filter((link) => !shuts(link));
    const beyond = storyLacking(requirement, reachedFrom(start, unshut));
    return beyond.length > 0 ? flaw(beyond, 'which cannot come about before then') : [];
  });
}

/** What would keep a Company from getting somewhere, or from finishing. */
export function flawsOfTheMap(book: BookBody): Flaw[] {
  const [start] = book.locations;
  if (!start) return [];
  const links = linksIn(book);
  return [
    ...flawsOfReach(book, start, links),
    ...book.locations.flatMap(gatesAt).flatMap((gate) => flawsOfStory(book, start, links, gate)),
  ];
}
