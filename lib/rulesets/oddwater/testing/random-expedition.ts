import { creaturesIn } from '@/lib/engine/state/fight';
import { byTheRules, chooser } from '@/lib/engine/testing/chooser';
import { expeditionOf } from '../expedition/expedition';

/** A book's body with a random part of its locations, paths and interactions cut. */
export function randomCuts(book, dice) {
  const most = (list = []) => list.filter(() => dice(6) > 1);
  const locations = most(book.locations).map((location) => ({
    ...location,
    paths: most(location.paths),
    interactions: most(location.interactions),
  }));
  return { locations };
}

/** A command about that book as it was first written, whatever has been cut from it since. */
export function randomStep(table, book, dice) {
  const { pick } = chooser(dice);
  const rules = (command) => byTheRules({ overrule: dice(3) === 1, ...command });
  const hereId = expeditionOf(table, table.prep)?.here.id;
  const somewhere = pick(book.locations);
  const place = (dice(4) > 1 && book.locations.find(({ id }) => id === hereId)) || somewhere;
  const { id = 'none', kind, challenge } = pick(place.interactions) ?? {};
  const type = kind === 'combat' ? 'engage' : challenge ? 'attemptAt' : 'playOut';
  const spot = { book: book.id, location: place.id, interaction: id };
  const tries = { approachId: challenge?.approaches?.at(-1)?.id, answer: true, show: true };
  const play = rules({ type, spot, ...tries });
  const travel = rules({ type: 'travel', to: somewhere.id });
  const heroId = pick(table.state.party.heroes).id;
  const foeId = table.fight && pick(creaturesIn(table.fight))?.id;
  const promptId = pick(table.state.now.prompts)?.id ?? 'none';

  return pick([
    ...[play, travel].flatMap((often) => [often, often, often, often]),
    rules({ type: 'skip', spot }),
    rules({ type: pick(['setOut', 'resumeRun', 'resumeRun']), bookId: book.id }),
    rules({ type: pick(['returnToTown', 'finishBook', 'lodge']) }),
    rules({ type: 'resurrect', heroId }),
    { type: 'actor.set', targetIds: [foeId ?? 'none'], changes: { hp: 0 } },
    { type: 'actor.damage', targetIds: [heroId], amount: '1d6' },
    { type: pick(['fight.end', 'fight.end', 'fight.pause']) },
    { type: 'fight.pay', fightId: table.fight?.id ?? table.state.now.lastFightId ?? 'none' },
    { type: 'prompt.answer', promptId, answer: pick(['roll', 'skip', 20]) },
  ]);
}
