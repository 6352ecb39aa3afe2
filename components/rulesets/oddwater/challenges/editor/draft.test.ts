import { expect, test } from 'vitest';
import { blankApproach, bodyOf, challengeRecordSchema, draftOf, placeOf } from './draft';

const leap = { ...blankApproach(), skill: 'Agility' };

function saved(changes) {
  const body = bodyOf({ ...draftOf(), ...changes });
  return challengeRecordSchema.safeParse({ kind: 'rules', id: 'gate', name: 'Gate', body });
}

test("another form's unfinished fields do not stop a save, and its finished ones are kept", () => {
  expect(saved({ form: 'puzzle', answers: ['Echo', ' '], chance: NaN }).data.body).toMatchObject({
    answers: ['Echo'],
    approaches: [],
    chance: 50,
  });
  expect(saved({ form: 'hazard', approaches: [leap] }).data.body.approaches).toEqual([leap]);
});

const { prize, failure } = draftOf();
const nameless = { rule: 'any', of: [{ kind: 'item', name: '', count: 1 }] };

test.each([
  ['approach 2, skill', { approaches: [leap, blankApproach()] }],
  ['approach 1', { approaches: [{ ...leap, dc: 0 }] }],
  ['approach 1, requirement 1, part 1', { approaches: [{ ...leap, requirements: [nameless] }] }],
  ['prize, item 1, how many', { prize: { ...prize, items: [{ name: 'Rope', count: 0 }] } }],
  ['If it strikes, injury', { form: 'hazard', failure: { ...failure, injury: 'lots' } }],
  ['answer', { form: 'puzzle' }],
])('a fault is placed at "%s"', (place, changes) => {
  const draft = { form: 'check', approaches: [leap], ...changes };
  expect(placeOf(draft.form, saved(draft).error.issues[0].path)).toBe(place);
});
