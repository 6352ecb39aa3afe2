import { newRecordId } from '@/lib/client/prep/new-record-id';
import { ruleRecordSchema } from '@/lib/prep/records/rule-record';
import {
  challengeSchema,
  type Approach,
  type Challenge,
} from '@/lib/rulesets/oddwater/challenges/challenge';
import { OUTCOME_NAMES, type Form } from '../words';

/** A part of the form. What it holds has the stored shape, but may not be valid yet. */
export interface PartProps<Value> {
  value: Value;
  onChange(value: Value): void;
}

export interface DraftProps {
  draft: Challenge;
  onChange(changes: Partial<Challenge>): void;
}

export const challengeRecordSchema = ruleRecordSchema.extend({ body: challengeSchema });

export function blankApproach(): Approach {
  return {
    id: newRecordId(),
    skill: '',
    dc: 'standard',
    base: 0,
    riskPercent: 0,
    requirements: [],
  };
}

/** Whichever form the GM switches to has a row to type in. */
export function draftOf(challenge = challengeSchema.parse({ form: 'chest' })): Challenge {
  const { approaches, answers } = challenge;
  return {
    ...challenge,
    approaches: approaches.length > 0 ? approaches : [blankApproach()],
    answers: answers.length > 0 ? answers : [''],
  };
}

export function inForm(draft: Challenge, form: Form, isNew: boolean): Challenge {
  // A new hazard happens once. Otherwise it could be rolled again until it paid.
  const isHazardAtStake = isNew && (form === 'hazard' || draft.form === 'hazard');
  const resolves = isHazardAtStake ? form === 'hazard' : draft.failure.resolves;
  return { ...draft, form, failure: { ...draft.failure, resolves } };
}

function fieldsOutOfSight({ form, fightId }: Challenge): (keyof Challenge)[] {
  const isGuarded = form === 'chest' && fightId !== null;
  const hidden: [boolean, (keyof Challenge)[]][] = [
    [form !== 'check', ['approaches', 'modifiers']],
    [form !== 'puzzle', ['answers']],
    [form !== 'hazard', ['chance']],
    [form !== 'chest' || isGuarded, ['bonusItem']],
    [form === 'chest', ['failure']],
    [isGuarded, ['prize', 'success', 'requirements', 'adjustments']],
  ];
  return hidden.flatMap(([isHidden, fields]) => (isHidden ? fields : []));
}

/**
 * The body to save. Another form's fields are kept for a change of mind, unless they are
 * unfinished: a fault that the GM cannot see must not stop the save.
 */
export function bodyOf(draft: Challenge): Partial<Challenge> {
  const body: Partial<Challenge> = {
    ...draft,
    answers: draft.answers.filter((answer) => answer.trim() !== ''),
  };
  for (const field of fieldsOutOfSight(draft)) {
    if (!challengeSchema.shape[field].safeParse(body[field]).success) delete body[field];
  }
  return body;
}

const PLACES = new Map<unknown, string>([
  ['text', 'note'],
  ['approaches', 'approach'],
  ['skill', 'skill'],
  ['requirements', 'requirement'],
  ['of', 'part'],
  ['modifiers', 'modifier'],
  ['answers', 'answer'],
  ['bonusItem', 'bonus item'],
  ['prize', 'prize'],
  ['items', 'item'],
  ['count', 'how many'],
  ['unlocks', 'unlocks'],
  ['injury', 'injury'],
  ['loss', 'loss'],
  ['adjustments', 'tier and adjustments'],
]);

/** "approach 2, requirement 1", from the path of a fault in the record. */
export function placeOf(form: Form, path: readonly PropertyKey[]): string {
  const places = path.flatMap((key, index) => {
    if (key === 'success' || key === 'failure') return OUTCOME_NAMES[form][key] ?? [];
    const [place, next] = [PLACES.get(key), path[index + 1]];
    if (place === undefined) return [];
    return typeof next === 'number' ? `${place} ${next + 1}` : place;
  });
  return places.join(', ');
}
