import * as z from 'zod';
import {
  isLearned,
  isOutOfReach,
  ROUTE_MARKS,
  standingOf,
  type Knowledge,
} from '@/lib/prep/facts/routes';
import { findRecord } from '@/lib/prep/records';
import type { Fact, Route } from '@/lib/prep/records/fact';
import { idSchema } from '@/lib/prep/records/fields';
import { defineCommand } from '../command';
import { say } from '../events';
import { tell, type Play } from '../play';
import { refuse } from '../refusal';

const factCommandSchema = z.object({
  factId: idSchema,
  /** The night that it belongs to if no game session is under way. */
  sessionId: idSchema.optional(),
});

function requireFact(play: Play, factId: string): Fact {
  return findRecord(play.prep, 'fact', factId) ?? refuse('That fact is no longer in the prep.');
}

function knowledgeOf({ state, prep }: Play): Knowledge {
  return { ...state.progress, isDeleted: (id) => !prep.has(id) };
}

function learn(play: Play, fact: Fact, sessionId: string | undefined): void {
  const { progress, nights } = play.state;
  if (isLearned(fact, progress)) return;
  progress.factsLearned.push({ factId: fact.id, sessionId: nights.sessionId ?? sessionId ?? null });
  tell(play, say`Learned: ${fact.name}`);
}

/** A route cannot have been found to a fact that is not learned, so those open again. */
function forget(play: Play, fact: Fact): void {
  const { progress } = play.state;
  if (!isLearned(fact, progress)) return;
  progress.factsLearned = progress.factsLearned.filter(({ factId }) => factId !== fact.id);
  progress.routesClosed = progress.routesClosed.filter(
    ({ factId, as }) => factId !== fact.id || as !== 'found',
  );
  tell(play, say`Not learned after all: ${fact.name}`);
}

function warnIfOutOfReach(play: Play, fact: Fact): void {
  if (isOutOfReach(fact, knowledgeOf(play))) tell(play, say`No route is left to: ${fact.name}`);
}

function routeInWords({ prep }: Play, { viaId, how }: Route): string {
  const via = viaId === null ? undefined : prep.get(viaId);
  if (via && 'name' in via) return `through ${via.name}`;
  return how ? `“${how}”` : 'with no name';
}

const tickFact = defineCommand({
  schema: factCommandSchema.extend({
    type: z.literal('fact.learn'),
    learned: z.boolean().default(true),
  }),
  run(play, { factId, learned, sessionId }) {
    const fact = requireFact(play, factId);
    if (learned) learn(play, fact, sessionId);
    else forget(play, fact);
    warnIfOutOfReach(play, fact);
    return `${learned ? 'learning' : 'unticking'} “${fact.name}”`;
  },
});

const MARKING = { open: 'reopening', found: 'finding', lost: 'losing' };

const markRoute = defineCommand({
  schema: factCommandSchema.extend({
    type: z.literal('fact.route'),
    routeId: idSchema,
    as: z.enum(ROUTE_MARKS),
  }),
  run(play, { factId, routeId, as, sessionId }) {
    const fact = requireFact(play, factId);
    const route = fact.routes.find(({ id }) => id === routeId);
    if (!route) refuse('That route is no longer in the prep.');
    const isAs = (each: Route, mark: string): boolean =>
      standingOf({ fact, route: each }, { ...knowledgeOf(play), isDeleted: () => false }) === mark;
    const label = `${MARKING[as]} the route ${routeInWords(play, route)}`;
    if (isAs(route, as)) return label;

    const wasFound = isAs(route, 'found');
    const { progress } = play.state;
    const others = progress.routesClosed.filter(
      (closed) => closed.factId !== factId || closed.routeId !== routeId,
    );
    progress.routesClosed = as === 'open' ? others : [...others, { factId, routeId, as }];
    tell(play, say`The route ${routeInWords(play, route)} is ${as}: ${fact.name}`);

    if (as === 'found') learn(play, fact, sessionId);
    else if (wasFound && !fact.routes.some((each) => isAs(each, 'found'))) forget(play, fact);
    warnIfOutOfReach(play, fact);
    return label;
  },
});

export const FACT_COMMANDS = [tickFact, markRoute] as const;
