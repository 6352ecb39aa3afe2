import * as z from 'zod';
import { delveSchema, type Delve } from './delve';
import { everyCreatureOf, fightSchema, type Fight } from './fight';
import { partySchema, type Party } from './party';
import { promptSchema } from './prompt';
import { clockSchema, siteStateSchema, untouchedSite, type Clock, type SiteState } from './site';

/** What changes often. It stays small however long the campaign runs. */
export const nowSchema = z.object({
  /** The fight on the table. Any other open one is paused. */
  fightId: z.string().nullable(),
  /** The fight that has just ended, until the next begins or the night ends. */
  lastFightId: z.string().nullable(),
  /** The newest history row. The rows that it leads back through are the live ones. */
  history: z.object({ id: z.string(), depth: z.int() }).nullable(),
  prompts: z.array(promptSchema),
});

/** The game session under way when something happened, if any was. */
const duringSchema = z.string().nullable().default(null);

/** How far the party has come through the prep. Ids that are gone from the prep are ignored. */
export const progressSchema = z.object({
  scenesTicked: z.array(z.string()),
  fightsFinished: z.array(z.object({ plannedId: z.string(), fightId: z.string() })),
  factsLearned: z.array(z.object({ factId: z.string(), sessionId: duringSchema })).default([]),
  /** A route that is not here is open. */
  routesClosed: z
    .array(z.object({ factId: z.string(), routeId: z.string(), as: z.enum(['found', 'lost']) }))
    .default([]),
  /** How well each NPC thinks of the party. One who is not here is at 0. */
  favour: z.array(z.object({ npcId: z.string(), amount: z.int() })).default([]),
  npcsMet: z.array(z.object({ npcId: z.string(), sessionId: duringSchema })).default([]),
  threadsSettled: z.array(z.object({ threadId: z.string(), sessionId: duringSchema })).default([]),
});

const nightSchema = z.object({
  sessionId: z.string(),
  /** Null for a night that was played on paper and only wrapped up here. */
  startedAt: z.int().nullable(),
  endedAt: z.int().nullable(),
  came: z.array(z.object({ id: z.string(), name: z.string() })),
});

export const nightsSchema = z.object({
  /** The game session under way. */
  sessionId: z.string().nullable(),
  played: z.array(nightSchema),
});

/** The rule set's own document, which it checks itself. */
export const ruleStateSchema = z.record(z.string(), z.unknown());

/** How far the party is through one book, under the book's id. The rest is the rule set's own. */
export const storedRunSchema = z.looseObject({ id: z.string() });

export type Night = z.infer<typeof nightSchema>;

/** Each field is one stored document, and so is each fight, each run and each site. */
export interface TableState {
  now: z.infer<typeof nowSchema>;
  party: Party;
  progress: z.infer<typeof progressSchema>;
  nights: z.infer<typeof nightsSchema>;
  rules: z.infer<typeof ruleStateSchema>;
  clock: Clock;
  delve: Delve;
  fights: Fight[];
  runs: z.infer<typeof storedRunSchema>[];
  sites: SiteState[];
}

export const tableStateSchema = z.object({
  now: nowSchema,
  party: partySchema,
  progress: progressSchema,
  nights: nightsSchema,
  rules: ruleStateSchema.default({}),
  clock: clockSchema.prefault({}),
  delve: delveSchema.prefault({}),
  fights: z.array(fightSchema),
  runs: z.array(storedRunSchema).default([]),
  sites: z.array(siteStateSchema).default([]),
}) satisfies z.ZodType<TableState>;

export const EMPTY_TABLE: TableState = {
  now: { fightId: null, lastFightId: null, history: null, prompts: [] },
  party: { heroes: [], holdings: [] },
  progress: progressSchema.parse({ scenesTicked: [], fightsFinished: [] }),
  nights: { sessionId: null, played: [] },
  rules: {},
  clock: clockSchema.parse({}),
  delve: delveSchema.parse({}),
  fights: [],
  runs: [],
  sites: [],
};

export function activeFight(state: TableState): Fight | undefined {
  return state.fights.find((fight) => fight.id === state.now.fightId);
}

export function stateOfSite({ sites }: TableState, siteId: string): SiteState {
  return sites.find(({ id }) => id === siteId) ?? untouchedSite(siteId);
}

/** The hashes of the frozen values that this state names. */
export function frozenNamedBy({ fights, party }: TableState): string[] {
  const rewinds = fights.flatMap(({ rewind }) => rewind ?? []);
  const lineUps = rewinds.flatMap(({ lineUp }) => lineUp ?? []);
  const creatures = [...fights, ...lineUps].flatMap(everyCreatureOf);
  const everyone = [...party.heroes, ...creatures, ...rewinds.flatMap(({ touched }) => touched)];
  const hashes = [
    ...creatures.map(({ block }) => block),
    ...everyone.flatMap(({ vitals }) => vitals.shape?.block ?? []),
    ...fights.flatMap(({ tuning }) => tuning ?? []),
  ];
  return [...new Set(hashes)];
}
