import { Refusal } from '@/lib/engine/refusal';
import { checkCreature } from '@/lib/engine/reskin/own-creature';
import type { Rulebook } from '@/lib/engine/rule-set';
import { NestingError } from './markdown/nesting';
import { blocksOf } from './markdown/parse-page';
import { isWritten, recordSchema, type PrepRecord } from './records';

/** Why a record cannot be saved, in words for the GM, or null if it can. */
export function recordProblem(record: PrepRecord): string | null {
  const { error } = recordSchema.safeParse(record);
  if (error) return error.issues[0]?.message ?? 'That cannot be saved.';
  try {
    if (isWritten(record)) blocksOf(record.markdown);
    return null;
  } catch (fault) {
    if (fault instanceof NestingError) return fault.message;
    throw fault;
  }
}

/** The same for the parts of a record whose shape only the rule set knows. */
export function rulesProblem(record: PrepRecord, rules: Rulebook): string | null {
  try {
    if (record.kind === 'rules') rules.check('record', record.body);
    if (record.kind === 'book') rules.check('book', record.body);
    if (record.kind === 'fight') rules.check('terms', record.terms ?? {});
    if (record.kind === 'creature') checkCreature(rules, record);
    return null;
  } catch (fault) {
    if (fault instanceof Refusal) return fault.message;
    throw fault;
  }
}
