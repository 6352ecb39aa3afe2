import { listOf } from '@/lib/engine/words';
import { interactionIn, locationIn, type BookBody } from './book';
import { flawsOfTheMap, type Flaw } from './flaws-of-the-map';
import { challengeOf, type Interaction } from './interaction';
import type { Location } from './location';

export type { Flaw };

interface Bestiary {
  hasCreature(id: string): boolean;
}

function whyPassageFails(book: BookBody, here: Location, passage: Interaction): string[] {
  const { name, to, otherEnd } = passage;
  const there = locationIn(book, to);
  if (to === null) return [`${name} leads nowhere yet.`];
  if (!there) return [`${name} leads to a location that is gone.`];
  if (there.id === here.id) return [`${name} leads to where it already is.`];
  const isLost = otherEnd !== null && !interactionIn(there, otherEnd);
  return isLost ? [`The other end of ${name} is no longer at ${there.name}.`] : [];
}

function canBeSettled(interaction: Interaction): boolean {
  const challenge = challengeOf(interaction);
  if (!challenge) return true;
  // A chest always opens, so what its failure would do is no help.
  return challenge.success.resolves || (challenge.form !== 'chest' && challenge.failure.resolves);
}

/** All that must be settled before it, however far back. Nothing waits for itself or for travel. */
function awaitedBy(location: Location, interaction: Interaction): Set<Interaction> {
  const directly = ({ id, after }: Interaction): Interaction[] =>
    location.interactions.filter(
      (each) => each.id !== id && each.kind !== 'travel' && after.includes(each.id),
    );
  const awaited = new Set(directly(interaction));
  for (const each of awaited) directly(each).forEach((earlier) => awaited.add(earlier));
  return awaited;
}

/** A ring is told once, beside the first that is in it. */
function whyStuckWaiting(location: Location, interaction: Interaction): string[] {
  const awaited = awaitedBy(location, interaction);
  if (!awaited.has(interaction)) return [];
  const ring = location.interactions.filter(
    (each) => awaited.has(each) && awaitedBy(location, each).has(interaction),
  );
  if (ring[0] !== interaction) return [];
  return [`${listOf(ring.map(({ name }) => name))} wait for each other.`];
}

function faultsOf(book: BookBody, here: Location, each: Interaction, known: Bestiary): string[] {
  const { id, name, kind, required, after, roster } = each;
  const faults = kind === 'passage' ? whyPassageFails(book, here, each) : [];
  if (kind === 'combat' && roster.some(({ creatureId }) => !known.hasCreature(creatureId))) {
    faults.push(`${name} has a creature that is no longer in the bestiary.`);
  }
  if (after.some((earlier) => !interactionIn(here, earlier))) {
    faults.push(`${name} waits for something that is no longer at ${here.name}.`);
  }
  const waiter = here.interactions.find((other) => other !== each && other.after.includes(id));
  if ((required || waiter) && !canBeSettled(each)) {
    const need = required ? `${name} is required` : `${waiter?.name} waits for ${name}`;
    faults.push(`${need}, but no outcome settles it.`);
  }
  return [...faults, ...whyStuckWaiting(here, each)];
}

function flawsAt(book: BookBody, here: Location, known: Bestiary): Flaw[] {
  const location = here.id;
  const lostPaths = here.paths
    .filter(({ to }) => to === here.id || !locationIn(book, to))
    .map(({ to }) => {
      const where = to === here.id ? 'where it already is' : 'a location that is gone';
      return { location, message: `A path from ${here.name} leads to ${where}.` };
    });
  const inInteractions = here.interactions.flatMap((each) =>
    faultsOf(book, here, each, known).map((message) => ({
      location,
      interaction: each.id,
      message,
    })),
  );
  return [...lostPaths, ...inInteractions];
}

/** In the order of the book's locations. */
export function flawsIn(book: BookBody, known: Bestiary): Flaw[] {
  const ofTheMap = flawsOfTheMap(book);
  return book.locations.flatMap((here) => [
    ...flawsAt(book, here, known),
    ...ofTheMap.filter(({ location }) => location === here.id),
  ]);
}
