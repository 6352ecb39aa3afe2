import { expect, test } from 'vitest';
import { earlierAnswers, openQuestions, withAnswer } from './arc';
import { recordSchema } from './records';

const night = (number, fields = {}) => ({
  kind: 'session',
  id: `night${number}`,
  name: `Night ${number}`,
  number,
  oneSheetId: 'sheet',
  prepReadId: 'read',
  ...fields,
});
const fightOn = (number) => ({
  kind: 'fight',
  id: `fight${number}`,
  name: 'Fight',
  pageOf: { sessionId: `night${number}` },
});
const indexOf = (records) => new Map(records.map((each) => [each.id, recordSchema.parse(each)]));

function openOnEach(...records) {
  const index = indexOf(records);
  const nights = [...index.values()].filter(({ kind }) => kind === 'session');
  return nights.map((session) => openQuestions(index, session));
}

test('each question falls due on one night', () => {
  const nights = [night(1), night(2), night(3), night(4, { isFinale: true })];
  expect(openOnEach(...nights, fightOn(2), fightOn(3))).toEqual([
    ['Premise', 'The truth'],
    ['Failure'],
    [],
    ['Endings'],
  ]);
});

test('an answer given early counts, and a blank one does not', () => {
  const arc = [
    { question: 'premise', answer: 'A debt.' },
    { question: 'The truth', answer: ' ' },
    { question: 'Failure', answer: 'The mill burns.' },
  ];
  expect(openOnEach(night(1, { arc }), night(2), fightOn(2))).toEqual([['The truth'], []]);
});

test('later nights see an answer, until a finale starts a new arc', () => {
  const arc = [{ question: 'Premise', answer: 'A debt.' }];
  const index = indexOf([night(1, { arc }), night(2, { isFinale: true }), night(3)]);
  const seenOn = (id) => earlierAnswers(index, index.get(id)).map(({ session }) => session.id);
  expect(['night1', 'night2', 'night3'].map(seenOn)).toEqual([[], ['night1'], []]);
  expect(openQuestions(index, index.get('night3'))).toEqual(['Premise', 'The truth']);
});

test("emptying an answer drops a standard question, and keeps the GM's own", () => {
  const arc = [
    { question: 'Premise', answer: 'A debt.' },
    { question: 'Who profits?', answer: 'The reeve.' },
  ];
  const emptied = arc.reduce(
    (kept, { question }) => withAnswer(kept, { question, answer: '' }),
    arc,
  );
  expect(emptied).toEqual([{ question: 'Who profits?', answer: '' }]);
});
