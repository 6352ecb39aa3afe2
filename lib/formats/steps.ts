/**
 * Long work that pauses often, each time giving the part of it that is done, from 0 to 1. A server
 * lets other requests through at each pause, and anything else just runs it to its end.
 */
export type Steps<Result> = Generator<number, Result, void>;

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** The same steps, as the part of a larger work that lies between `from` and `to`. */
export function* within<Result>(from: number, to: number, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    yield from + step.value * (to - from);
  }
}

export function* mapInSteps<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Steps<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    results.push(work(item, index));
    yield results.length / items.length;
  }
  return results;
}

interface Pace {
  now: () => number;
  /** Lets everything else have its turn. */
  rest: (done: number) => Promise<void>;
}

const MOST_MS_AT_ONCE = 12;

export async function paced<Result>(steps: Steps<Result>, { now, rest }: Pace): Promise<Result> {
  for (let since = now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (now() - since < MOST_MS_AT_ONCE) continue;
    await rest(step.value);
    since = now();
  }
}
