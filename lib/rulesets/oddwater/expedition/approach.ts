import { requireSession } from '@/lib/engine/night/session-commands';
import { refuse } from '@/lib/engine/refusal';
import { findBook } from '../atlas/atlas';
import { interactionIn, locationIn, type Book, type Spot } from '../atlas/book';
import { KIND_NAMES, type Interaction } from '../atlas/interaction';
import type { Location } from '../atlas/location';
import { runUnderWay } from '../company';
import type { OddwaterPlay } from '../types';
import { requireOutlook } from './arrive';
import { barsToPlay, isSettled, pointOf, progressOf } from './progress';
import { ruling } from './rulings';
import { changeRun, dealingAt, ledgerIdOf, type Dealing } from './run';
import type { Outlook } from './ways';

/** An interaction that is about to be played. */
export interface Encounter extends Outlook {
  location: Location;
  interaction: Interaction;
  dealing: Dealing;
  ledgerId: string;
  ledgerName: string;
  /** What the GM has overruled, for the log. */
  rulings: string[];
}

export function refuseAsMisplayed({ name, kind }: Interaction): never {
  return refuse(`${name} is not played that way. Its kind is ${KIND_NAMES[kind]}.`);
}

/** A name that the book uses in other places too is told apart by its own. */
function ledgerNameOf({ locations }: Book, location: Location, { name }: Interaction): string {
  const isUsedElsewhere = locations.some(
    (each) => each !== location && each.interactions.some((other) => other.name === name),
  );
  return isUsedElsewhere ? `${name}, at ${location.name}` : name;
}

/** What every way of playing an interaction starts with, from whichever page it is pressed. */
export function approach(
  play: OddwaterPlay,
  { spot, overrule, sessionId }: { spot: Spot; overrule: boolean; sessionId?: string },
): Encounter {
  if (sessionId) requireSession(play, sessionId);
  const other = runUnderWay(play)?.id !== spot.book && findBook(play.prep, spot.book);
  if (other) refuse(`The Company is not in ${other.name}. Set out for it first.`);
  const outlook = requireOutlook(play);
  const { book, run, here } = outlook;
  const location = book.id === spot.book ? locationIn(book, spot.location) : undefined;
  const interaction = interactionIn(location, spot.interaction);
  if (!location || !interaction) refuse('That is no longer in the atlas.');
  if (isSettled(progressOf(run, location, interaction))) {
    refuse(`${interaction.name} is settled already in this run.`);
  }

  const rulings = ruling(barsToPlay(outlook, location, interaction), overrule);
  if (location.id === here.id) changeRun(play, book.id, ({ place }) => (place.at = interaction.id));
  const point = pointOf(location, interaction);
  const [dealing, ledgerId] = [dealingAt(run, point), ledgerIdOf(run, point)];
  const ledgerName = ledgerNameOf(book, location, interaction);
  return { ...outlook, location, interaction, dealing, ledgerId, ledgerName, rulings };
}
