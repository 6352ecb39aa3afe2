import { expect, test } from 'vitest';
import { recordsOfKind } from './records';
import { SortedPrep } from './sorted-prep';

const [orla, bram] = ['orla', 'bram'].map((id) => ({ kind: 'npc', id }));
const toll = { kind: 'thread', id: 'toll' };

test('the list of a kind follows every change, and a reader cannot spoil it', () => {
  const prep = new SortedPrep([orla, toll].map((record) => [record.id, record]));
  recordsOfKind(prep, 'npc').pop();
  expect(recordsOfKind(prep, 'npc')).toEqual([orla]);
  prep.set('bram', bram);
  expect(recordsOfKind(prep, 'npc')).toEqual([orla, bram]);
  prep.delete('orla');
  expect(recordsOfKind(prep, 'npc')).toEqual([bram]);
  expect(recordsOfKind(prep, 'thread')).toEqual([toll]);
  prep.clear();
  expect(recordsOfKind(prep, 'thread')).toEqual([]);
});
