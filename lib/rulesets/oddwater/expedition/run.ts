import { produce } from 'immer';
import * as z from 'zod';
import type { Table } from '@/lib/engine/actors';
import { parseOnce } from '@/lib/engine/parse-once';
import type { Play } from '@/lib/engine/play';
import { modifier } from '../fields';
import { tierSchema } from '../tiers';

const visitSchema = z.object({
  location: z.string(),
  /** The placements that it had when it was first reached, and that have not fired yet. */
  chatter: z.array(z.string()),
  perception: z.array(z.string()),
  /** The interactions that it had when it was cleared. Null until then. */
  clearedWith: z.array(z.string()).nullable(),
});

/** What has come of one interaction. */
const dealingSchema = z.object({
  location: z.string(),
  interaction: z.string(),
  /** One that is skipped bars no way, and can still be played. */
  outcome: z.enum(['open', 'done', 'failed', 'skipped']).default('open'),
  attempts: z.int().default(0),
  /** It has paid, which it does once, even where success leaves it open. */
  isWon: z.boolean().default(false),
  /** A combat's latest fight, open or ended. */
  fightId: z.string().nullable().default(null),
  /** The fights before that one, whose spoils may still be owed. */
  earlierFightIds: z.array(z.string()).default([]),
  /** The foes of its fights that ended unwon. One whose spoils are paid or owed stays beaten. */
  foes: z
    .array(z.object({ id: z.string(), creature: z.string(), isBeaten: z.boolean() }))
    .default([]),
});

const lineSchema = z.object({ speaker: z.string(), text: z.string() });

/** Chatter, or a Perception check, as it came out. */
const heardSchema = z.discriminatedUnion('kind', [
  lineSchema.extend({ kind: z.literal('chatter') }),
  lineSchema.extend({
    kind: z.literal('perception'),
    passed: z.boolean(),
    working: z.string(),
    /** By name. */
    recipients: z.array(z.string()),
  }),
]);

/** One book's run. It names the book's parts by id, and ignores those that are gone. */
export const runSchema = z.object({
  /** The book's. */
  id: z.string(),
  /** The book's name as the Company last set out, for when the book is gone. */
  name: z.string(),
  /** The id of the command that began it, so that the next run can pay again. */
  occurrence: z.string(),
  tier: tierSchema,
  isRested: z.boolean().default(false),
  attackBuff: modifier('An Attack buff').default(0),
  isFinished: z.boolean().default(false),
  /** It was left in a defeat, and has not been resumed since. */
  wasLost: z.boolean().default(false),
  /** `at` is the interaction that the Company stands by. Null is the entrance. */
  place: z.object({ location: z.string(), at: z.string().nullable() }),
  /** In the order that they were first reached. */
  visits: z.array(visitSchema).default([]),
  /** Each way that has been walked, once. */
  trail: z.array(z.object({ from: z.string(), to: z.string() })).default([]),
  forks: z.array(z.object({ at: z.string(), took: z.string() })).default([]),
  dealings: z.array(dealingSchema).default([]),
  story: z.array(z.string()).default([]),
  /** What is on show here. Leaving clears it. */
  heard: z.array(heardSchema).default([]),
  lastSpeaker: z.string().nullable().default(null),
});

export type Run = z.infer<typeof runSchema>;
export type Visit = z.infer<typeof visitSchema>;
export type Dealing = z.infer<typeof dealingSchema>;
export type Heard = z.infer<typeof heardSchema>;

/** An interaction within a run's own book. */
export type Point = Pick<Dealing, 'location' | 'interaction'>;

const readRun = parseOnce(runSchema);

export function runsOf({ state }: Table): Run[] {
  return state.runs.map(readRun);
}

export function runOf({ state }: Table, bookId: string | null): Run | undefined {
  const stored = state.runs.find(({ id }) => id === bookId);
  return stored && readRun(stored);
}

export function putRun({ state }: Play, run: Run): void {
  const place = state.runs.findIndex(({ id }) => id === run.id);
  state.runs[place === -1 ? state.runs.length : place] = run;
}

export function changeRun(play: Play, bookId: string, change: (run: Run) => void): void {
  const run = runOf(play, bookId);
  if (!run) throw new Error(`The book "${bookId}" has no run.`);
  putRun(
    play,
    produce(run, (draft) => void change(draft)),
  );
}

export function visitTo(run: Run, locationId: string): Visit | undefined {
  return run.visits.find(({ location }) => location === locationId);
}

function isAt(dealing: Dealing, { location, interaction }: Point): boolean {
  return dealing.location === location && dealing.interaction === interaction;
}

export function dealingAt(run: Run, point: Point): Dealing {
  return run.dealings.find((each) => isAt(each, point)) ?? dealingSchema.parse(point);
}

/** Every fight that has been fought over it, oldest first. */
export function fightsOf({ earlierFightIds, fightId }: Dealing): string[] {
  return fightId === null ? earlierFightIds : [...earlierFightIds, fightId];
}

/** The creatures, by id, that are not to be fought again. */
export function beatenAt(dealing: Dealing | undefined): string[] {
  return (dealing?.foes ?? []).filter(({ isBeaten }) => isBeaten).map(({ creature }) => creature);
}

export function changeDealing(
  play: Play,
  bookId: string,
  point: Point,
  changes: Partial<Dealing>,
): void {
  changeRun(play, bookId, (run) => {
    const changed = { ...dealingAt(run, point), ...changes };
    run.dealings = [...run.dealings.filter((each) => !isAt(each, point)), changed];
  });
}

/** What an interaction's receipts are filed under, as a challenge's are under its id. */
export function ledgerIdOf({ occurrence }: Run, { location, interaction }: Point): string {
  return `${occurrence}:${location}:${interaction}`;
}
