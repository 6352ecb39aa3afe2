import type { RuleSet } from '@/lib/engine/rule-set';
import { describeIssue } from '@/lib/formats/describe-issue';
import { mapInSteps } from '@/lib/formats/steps';
import { recordProblem, rulesProblem } from '@/lib/prep/record-problem';
import { recordSchema, type PrepRecord } from '@/lib/prep/records';
import { inTurns } from '../campaigns/take-turns';
import { checkStorable } from '../http/check-input';
import { RequestError } from '../http/request-error';

/** The depth of a record in its request, which counts towards the limit on nesting. */
const RECORD_DEPTH = 3;

function refusal(sent: unknown, place: number, problem: string): RequestError {
  const name = (sent as { name?: unknown } | null)?.name;
  const which = typeof name === 'string' && name ? name.slice(0, 200) : `Record ${place + 1}`;
  return new RequestError(400, `${which}: ${problem}`);
}

function checkRecord(sent: unknown, place: number, rules: RuleSet): PrepRecord {
  checkStorable(sent, RECORD_DEPTH);
  const { data: record, error } = recordSchema.safeParse(sent);
  if (error) throw refusal(sent, place, describeIssue(error.issues[0]));
  const problem = rulesProblem(record, rules) ?? recordProblem(record);
  if (problem) throw refusal(sent, place, problem);
  return record;
}

/** Checks them as any save does, letting other requests through meanwhile. */
export function checkRecords(sent: readonly unknown[], rules: RuleSet): Promise<PrepRecord[]> {
  return inTurns(mapInSteps(sent, (each, place) => checkRecord(each, place, rules)));
}
