import { groupBy } from '@/lib/engine/grouping';
import type { Fact } from '../records/fact';
import type { JottedNote } from '../records/note';
import type { GameSession } from '../records/session';
import { isLearned, type Knowledge } from './routes';

export interface FactLists {
  /** Whatever an earlier night left unlearned is here too, so nothing has to be carried over. */
  left: Fact[];
  later: Fact[];
  /** The latest first. */
  learned: Fact[];
}

export function sortFacts(
  facts: readonly Fact[],
  sessions: readonly GameSession[],
  night: GameSession | undefined,
  known: Pick<Knowledge, 'factsLearned'>,
): FactLists {
  const laterIds = new Set<string | null>(
    sessions.filter(({ number }) => night && number > night.number).map(({ id }) => id),
  );
  const unlearned = facts
    .filter((fact) => !isLearned(fact, known))
    .sort((a, b) => Number(b.critical) - Number(a.critical) || a.name.localeCompare(b.name));
  const byId = new Map(facts.map((fact) => [fact.id, fact]));
  return {
    left: unlearned.filter(({ sessionId }) => !laterIds.has(sessionId)),
    later: unlearned.filter(({ sessionId }) => laterIds.has(sessionId)),
    learned: known.factsLearned.flatMap(({ factId }) => byId.get(factId) ?? []).reverse(),
  };
}

export function newestFirst(notes: readonly JottedNote[]): JottedNote[] {
  return notes.toSorted((a, b) => b.at - a.at);
}

/** Each night's notes. The night that was last written on comes first. */
export function notesByNight(notes: readonly JottedNote[]): Map<string | null, JottedNote[]> {
  return groupBy(newestFirst(notes), ({ sessionId }) => sessionId);
}
