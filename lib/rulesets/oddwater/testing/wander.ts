import { isEndOf } from '../atlas/book';
import { challengeOf } from '../atlas/interaction';
import { unmetRequirements } from '../challenges/attempt';
import { expeditionOf } from '../expedition/expedition';
import { barsToPlay, progressOf } from '../expedition/progress';
import { waysFrom } from '../expedition/ways';
import { OUR_HOUSE } from '../house';

/** What a table would do next in a book, with nothing ever overruled. */

function outlookOf(table) {
  return { ...expeditionOf(table, table.prep), table, house: OUR_HOUSE };
}

/** The ways into a challenge that the Company can take just now. A puzzle's one way is undefined. */
export function openApproaches(table, challenge) {
  const circumstances = { table, house: OUR_HOUSE, granted: outlookOf(table).run.story };
  return (challenge.form === 'check' ? challenge.approaches : [undefined]).filter(
    (approach) => unmetRequirements(circumstances, challenge, approach).length === 0,
  );
}

/** What can be played where the Company stands, each with its `spot`. */
export function playableHere(table) {
  const outlook = outlookOf(table);
  const { book, run, here } = outlook;
  return here.interactions
    .filter(({ kind }) => kind !== 'travel' && kind !== 'passage')
    .filter((each) => progressOf(run, here, each) === 'open')
    .filter((each) => barsToPlay(outlook, here, each).length === 0)
    .map((each) => ({
      ...each,
      challenge: challengeOf(each),
      spot: { book: book.id, location: here.id, interaction: each.id },
    }))
    .filter(({ challenge }) => !challenge || openApproaches(table, challenge).length > 0);
}

/** The first step of the shortest walk, over known ground, along a way that `isWanted`. */
function stepToward(outlook, isWanted, branch) {
  const seen = new Set([outlook.here.id]);
  const queue = [{ here: outlook.here, first: undefined }];
  for (const { here, first } of queue) {
    const ways = waysFrom({ ...outlook, here }).filter(({ bars }) => bars.length === 0);
    const wanted = ways.filter(isWanted);
    if (wanted.length > 0) return first ?? wanted[branch % wanted.length];
    for (const way of ways.filter(({ to, isVisited }) => isVisited && !seen.has(to.id))) {
      seen.add(way.to.id);
      queue.push({ here: way.to, first: first ?? way });
    }
  }
}

/** Sees every place that it can, and then makes for the end. `branch` chooses at a fork. */
export function nextMove(table, branch = 0) {
  const outlook = outlookOf(table);
  const { book, here } = outlook;
  const isEnd = ({ to }) => isEndOf(book, to);
  const way =
    stepToward(outlook, (each) => !each.isVisited && !isEnd(each), branch) ??
    (isEndOf(book, here) ? undefined : stepToward(outlook, isEnd, branch));
  return way ? { type: 'travel', to: way.to.id, passage: way.passage?.id } : { type: 'finishBook' };
}
