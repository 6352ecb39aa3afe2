import { capitalised, listOf } from '@/lib/engine/words';
import type { Interaction } from '../atlas/interaction';
import type { Location } from '../atlas/location';
import type { Expedition } from './expedition';
import { dealingAt, visitTo, type Dealing, type Point, type Run } from './run';

/** `late` was written into a location that the run had cleared, and neither blocks nor pays. */
export type Progress = Dealing['outcome'] | 'late';

export function pointOf(location: Location, interaction: Interaction): Point {
  return { location: location.id, interaction: interaction.id };
}

export function progressOf(run: Run, location: Location, interaction: Interaction): Progress {
  const { outcome } = dealingAt(run, pointOf(location, interaction));
  const known = visitTo(run, location.id)?.clearedWith;
  return outcome === 'open' && known && !known.includes(interaction.id) ? 'late' : outcome;
}

/** Nothing more can come of it in this run. */
export function isSettled(progress: Progress): boolean {
  return progress === 'done' || progress === 'failed';
}

/** Travel is settled by leaving, so nothing can wait for it. */
function isAwaited(run: Run, location: Location, interaction: Interaction): boolean {
  return interaction.kind !== 'travel' && progressOf(run, location, interaction) === 'open';
}

/** What keeps the Company from going on. A location that has been cleared stays cleared. */
export function requiredAt(run: Run, location: Location): Interaction[] {
  if (visitTo(run, location.id)?.clearedWith) return [];
  return location.interactions.filter((each) => each.required && isAwaited(run, location, each));
}

export function namesOf(named: readonly { name: string }[]): string {
  return listOf(named.map(({ name }) => name));
}

/** One that is named after its location would read as the place itself, and goes by its kind. */
export function namesAt(location: Location, interactions: readonly Interaction[]): string {
  return listOf(
    interactions.map(({ name, kind }) => (name === location.name ? `the ${kind} here` : name)),
  );
}

/** Set while something that must be settled before this one is not. */
export function barsOfOrder(run: Run, location: Location, interaction: Interaction): string[] {
  const { id, name, after } = interaction;
  const awaited = location.interactions.filter(
    (each) => each.id !== id && after.includes(each.id) && isAwaited(run, location, each),
  );
  return awaited.length > 0
    ? [`${capitalised(namesAt(location, awaited))} must come before ${name}.`]
    : [];
}

/** Why it cannot be played just now, a sentence each. The GM can overrule them all. */
export function barsToPlay(
  { run, here }: Expedition,
  location: Location,
  interaction: Interaction,
): string[] {
  const { name } = interaction;
  const isLate = progressOf(run, location, interaction) === 'late';
  return [
    ...(location.id === here.id ? [] : [`The Company is not at ${location.name}.`]),
    ...(isLate ? [`${name} was added after this run had cleared ${location.name}.`] : []),
    ...barsOfOrder(run, location, interaction),
  ];
}
