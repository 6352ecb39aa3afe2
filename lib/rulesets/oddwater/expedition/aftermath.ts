import { recordOf } from '@/lib/engine/fight/fight-record';
import { rowsOfKind } from '@/lib/engine/history';
import { isOvercome, isVictory } from '@/lib/engine/ledger/spoils';
import { everyCreatureOf, type Fight } from '@/lib/engine/state/fight';
import { readCreature } from '../actor-state';
import { findBook } from '../atlas/atlas';
import { interactionIn, locationIn } from '../atlas/book';
import type { OddwaterPlay } from '../types';
import { changeDealing, fightsOf, runsOf, type Dealing } from './run';
import { noteOutcome } from './settle';

interface Combat {
  bookId: string;
  dealing: Dealing;
}

/** The combat that a fight was fought over, wherever the Company has been since. */
function combatOf(play: OddwaterPlay, fightId: string): Combat | undefined {
  return runsOf(play)
    .flatMap(({ id: bookId, dealings }) => dealings.map((dealing) => ({ bookId, dealing })))
    .find(({ dealing }) => fightsOf(dealing).includes(fightId));
}

function noteWin(play: OddwaterPlay, { bookId, dealing }: Combat): void {
  const won = { outcome: 'done', isWon: true } as const;
  const book = findBook(play.prep, bookId);
  const location = book && locationIn(book, dealing.location);
  const interaction = interactionIn(location, dealing.interaction);
  if (location && interaction) noteOutcome(play, bookId, location, interaction, won);
  else changeDealing(play, bookId, dealing, won);
}

/** Winning settles the combat. Otherwise each foe that has paid, or is owed for, stays beaten. */
export function fightEnds(play: OddwaterPlay, fight: Fight): void {
  const combat = combatOf(play, fight.id);
  if (!combat) return;
  const record = recordOf(play, fight, play.time);
  if (isVictory(record)) return noteWin(play, combat);

  const paid = rowsOfKind(play.recalled, 'claim').map(({ body }) => body.foeId);
  const foes = everyCreatureOf(fight).flatMap(({ id, block }) => {
    const foe = record.foes.find((each) => each.id === id);
    if (!foe) return [];
    const isBeaten = paid.includes(id) || isOvercome(record, foe);
    return { id, creature: readCreature(play.frozen(block)).id, isBeaten };
  });
  changeDealing(play, combat.bookId, combat.dealing, { foes: [...combat.dealing.foes, ...foes] });
}

/** The GM may count foes that were left standing. Counting them all, or paying the bounty, wins. */
export function spoilsPaid(
  play: OddwaterPlay,
  fightId: string,
  foeIds: string[],
  isWon: boolean,
): void {
  const combat = combatOf(play, fightId);
  if (!combat || combat.dealing.isWon) return;
  if (isWon) return noteWin(play, combat);
  const foes = combat.dealing.foes.map((foe) =>
    foeIds.includes(foe.id) ? { ...foe, isBeaten: true } : foe,
  );
  changeDealing(play, combat.bookId, combat.dealing, { foes });
}
