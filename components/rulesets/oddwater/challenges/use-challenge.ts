import { useRecord } from '@/lib/client/prep';
import { useHistory } from '@/lib/client/use-history';
import { rowsOfKind, type HistoryRow, type Receipt } from '@/lib/engine/history';
import { parseOnce } from '@/lib/engine/parse-once';
import type { PlannedFight } from '@/lib/prep/records/planned-fight';
import type { RuleRecord } from '@/lib/prep/records/rule-record';
import type { Spot } from '@/lib/rulesets/oddwater/atlas/book';
import { challengeSchema, type Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import {
  challengeTopic,
  standingOf,
  type Standing,
} from '@/lib/rulesets/oddwater/challenges/standing';

/** A challenge, and what has come of it. */
export interface LiveChallenge {
  id: string;
  name: string;
  challenge: Challenge;
  /** Undefined while its history loads. */
  standing: Standing | undefined;
  /** Oldest first. */
  receipts: HistoryRow<Receipt>[];
  /** The fight that a chest pays through. */
  guard: PlannedFight | undefined;
  /** Set for one that is in a book, and not in the prep. `story` is what its run remembers. */
  inBook?: { spot: Spot; story: readonly string[] };
}

export const readChallenge = parseOnce(challengeSchema);

export function useChallenge({ id, name, body }: RuleRecord): LiveChallenge {
  const challenge = readChallenge(body);
  const rows = useHistory([challengeTopic(id)]);
  return {
    id,
    name,
    challenge,
    standing: rows && standingOf(id, challenge, rows),
    receipts: rowsOfKind(rows ?? [], 'receipt'),
    guard: useRecord('fight', challenge.form === 'chest' ? challenge.fightId : null),
  };
}
