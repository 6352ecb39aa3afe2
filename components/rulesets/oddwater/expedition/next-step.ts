import { isEndOf } from '@/lib/rulesets/oddwater/atlas/book';
import type { Interaction } from '@/lib/rulesets/oddwater/atlas/interaction';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import {
  barsToPlay,
  pointOf,
  progressOf,
  requiredAt,
} from '@/lib/rulesets/oddwater/expedition/progress';
import { whyInBattle, whyNobodyCanGo } from '@/lib/rulesets/oddwater/expedition/readiness';
import { dealingAt, type Dealing, type Run } from '@/lib/rulesets/oddwater/expedition/run';
import { barsToFinish, type Outlook, type Way } from '@/lib/rulesets/oddwater/expedition/ways';

export type Step = Interaction | Way | 'finish';

/** All but passages and travel, whose buttons are among the ways on. */
export function playedAt({ interactions }: Location): Interaction[] {
  return interactions.filter(({ kind }) => kind !== 'passage' && kind !== 'travel');
}

function hasDealtWith(run: Run, here: Location, interaction: Interaction): boolean {
  const { outcome, attempts } = dealingAt(run, pointOf(here, interaction));
  return outcome !== 'open' || attempts > 0;
}

function isPlayable(outlook: Outlook, interaction: Interaction): boolean {
  const { run, here } = outlook;
  return (
    progressOf(run, here, interaction) === 'open' &&
    barsToPlay(outlook, here, interaction).length === 0
  );
}

/** What is required, and whatever that waits for, however indirectly. */
function neededHere({ run, here }: Outlook): Set<string> {
  const needed = new Set(requiredAt(run, here).map(({ id }) => id));
  // A set is walked to its end, so what is added on the way is visited too.
  for (const id of needed) {
    const interaction = here.interactions.find((each) => each.id === id);
    if (interaction && progressOf(run, here, interaction) === 'open') {
      for (const earlier of interaction.after) needed.add(earlier);
    }
  }
  return needed;
}

/**
 * The one thing that the GM will most likely press. There is none at a fork, which is the players'
 * to choose. `owing` are the combats whose spoils have yet to be awarded.
 */
export function nextStep(
  outlook: Outlook,
  ways: readonly Way[],
  owing: readonly Dealing[],
): Step | undefined {
  const { table, book, run, here } = outlook;
  const played = playedAt(here);
  const unfinished = played.find((each) => {
    const { fightId } = dealingAt(run, pointOf(here, each));
    return (
      table.state.fights.some(({ id }) => id === fightId) ||
      owing.some((owed) => owed.fightId === fightId)
    );
  });
  if (unfinished) return unfinished;
  if (whyInBattle(table) ?? whyNobodyCanGo(table)) return undefined;

  const playable = played.filter((each) => isPlayable(outlook, each));
  const needed = neededHere(outlook);
  // Play runs down the page, so whatever is above the last thing dealt with has been passed over.
  const reached = played.findLastIndex((each) => hasDealtWith(run, here, each));
  const first = playable.find((each) => needed.has(each.id) || played.indexOf(each) > reached);
  if (first) return first;
  // Leaving would forfeit a Perception check that has yet to be rolled.
  if (table.state.now.prompts.length > 0) return undefined;
  if (isEndOf(book, here) && barsToFinish(outlook).length === 0) return 'finish';

  const open = ways.filter(({ bars }) => bars.length === 0);
  const fresh = open.filter(({ isVisited }) => !isVisited);
  const onward = fresh.length > 0 ? fresh : open.filter(({ path }) => path);
  // With every way on shut, what is left here is the likeliest to open one.
  if (onward.length === 0) return playable[0];
  return onward.length === 1 ? onward[0] : undefined;
}
