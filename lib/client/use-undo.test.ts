import { expect, test } from 'vitest';
import { rememberEdit, startEditHistory, undoEdit } from './edit-history';
import { nextPress } from './use-undo';

const STEP = { position: 5, commandId: 'command', label: 'the step' };

function editAt(revision) {
  startEditHistory(() => revision);
  rememberEdit({ label: 'the edit', undo() {}, redo() {} });
}

test.each([
  [4, STEP, 'the step'],
  [5, STEP, 'the edit'],
  [0, null, 'the edit'],
])('undo takes the newer: an edit at revision %i, or %o', (revision, undo, label) => {
  editAt(revision);
  expect(nextPress('undo', { undo, redo: null }).label).toBe(label);
});

test.each([
  [4, STEP, 'the edit'],
  [5, STEP, 'the step'],
  [9, null, 'the edit'],
])('redo takes the older: an edit at revision %i, or %o', (revision, redo, label) => {
  editAt(revision);
  undoEdit();
  expect(nextPress('redo', { undo: null, redo }).label).toBe(label);
});

test('an undone edit is no longer offered once the table has taken a new step', () => {
  editAt(4);
  undoEdit();
  expect(nextPress('redo', { undo: { ...STEP, position: 4 }, redo: null }).label).toBe('the edit');
  expect(nextPress('redo', { undo: STEP, redo: null })).toBeNull();
});

test('with no edit it is the step, and with neither it is nothing', () => {
  startEditHistory(() => 0);
  expect(nextPress('undo', { undo: STEP, redo: null })).toEqual({
    label: 'the step',
    isEdit: false,
  });
  expect(nextPress('redo', { undo: STEP, redo: null })).toBeNull();
});

test('in a rehearsal it is never an edit', () => {
  editAt(9);
  expect(nextPress('undo', { undo: STEP, redo: null }, true).label).toBe('the step');
  expect(nextPress('undo', { undo: null, redo: null }, true)).toBeNull();
});
