import { expect, test } from 'vitest';
import { summaryOf } from '../saves/summary';
import { changedDocuments } from '../state/documents';
import { session } from '../testing';
import { atTheKeep } from './testing/at-the-keep';
import { wayIdOf } from '@/lib/places/way-id';

test('entering a room moves the party, reveals it and cues its level', () => {
  const { site, enter } = atTheKeep();
  enter('gate');
  const { cue, label } = enter('crypt');
  expect(site()).toMatchObject({ partyRoomId: 'crypt', revealed: ['gate', 'crypt'] });
  expect(cue).toEqual({ kind: 'map', siteId: 'keep', levelId: 'below', withParty: true });
  expect(label).toBe('entering 7. Crypt');
});

test('the recap hears of a site once, by the name that players know', () => {
  const { table, enter, edit } = atTheKeep();
  edit('keep', { alias: 'The ruin' }).prepare(session(1));
  enter('gate');
  enter('hall');
  expect(table.history.map(({ body }) => body.event)).toEqual([
    { what: 'arrival', place: 'The ruin' },
  ]);
});

test('the party is in one site at a time', () => {
  const { table, site, enter } = atTheKeep();
  table
    .prepare({ kind: 'site', id: 'inn', name: 'Inn' })
    .prepare({ kind: 'level', id: 'floor', siteId: 'inn', name: 'Floor' })
    .prepare({ kind: 'section', id: 'all', siteId: 'inn', levelId: 'floor', name: 'All' })
    .prepare({ kind: 'room', id: 'bar', siteId: 'inn', sectionId: 'all', key: 'A', name: 'Bar' });
  enter('gate');
  enter('bar');
  expect(site()).toMatchObject({ partyRoomId: null, revealed: ['gate'] });
  expect(table.refusal({ type: 'site.leave', siteId: 'keep' })).toBe(
    'The party is not in Rook Keep.',
  );
  expect(table.refusal({ type: 'room.reveal', roomIds: ['gate', 'bar'] })).toBe(
    'One of those rooms is not in this site.',
  );
});

test('a secret door is found by going through it, and not by being put beyond it', () => {
  const { site, enter } = atTheKeep();
  enter('chapel');
  enter('vault');
  expect(site().waysFound).toEqual([]);
  enter('chapel', wayIdOf('chapel', 'vault', 'exit1'));
  expect(site().waysFound).toEqual([wayIdOf('chapel', 'vault', 'exit1')]);
});

test('a secret door can be found from either side, and hidden again', () => {
  const { table, site } = atTheKeep();
  const find = { type: 'exit.find', roomId: 'vault', wayId: wayIdOf('chapel', 'vault', 'exit1') };
  table.do(find);
  table.do(find);
  expect(site().waysFound).toEqual([wayIdOf('chapel', 'vault', 'exit1')]);
  table.do({ ...find, isFound: false });
  expect(site().waysFound).toEqual([]);
  expect(table.refusal({ ...find, roomId: 'gate' })).toBe('1. Gatehouse no longer has that exit.');
  expect(table.refusal({ ...find, roomId: 'gate', wayId: wayIdOf('gate', 'hall', 'exit2') })).toBe(
    'That exit is no secret.',
  );
});

test("revealing changes only the site's document, and hiding takes it back", () => {
  const { table, site } = atTheKeep();
  const before = table.state;
  table.do({ type: 'room.reveal', roomIds: ['hall', 'gate', 'hall'] });
  expect(changedDocuments(before, table.state).map(({ key }) => key)).toEqual(['site:keep']);
  expect(site()).toMatchObject({ partyRoomId: null, revealed: ['hall', 'gate'] });
  const { cue } = table.do({ type: 'room.reveal', roomIds: ['hall'], isRevealed: false });
  expect(site().revealed).toEqual(['gate']);
  expect(cue).toBeNull();
});

test('a room that is deleted, or whose section is, cannot be entered', () => {
  const { table } = atTheKeep();
  table.unprepare('gate').unprepare('vaults');
  for (const roomId of ['gate', 'crypt']) {
    expect(table.refusal({ type: 'room.enter', roomId })).toBe(
      'That room is no longer in the prep.',
    );
  }
});

test('resetting forgets all that happened, but not under an open fight', () => {
  const { table, enter } = atTheKeep();
  enter('crypt');
  table.rolling(1, 1, 1, 1, 1, 1).do({ type: 'room.fight', roomId: 'crypt' });
  const reset = { type: 'site.reset', siteId: 'keep' };
  expect(table.refusal(reset)).toBe('The fight in Crypt is still open. End it first.');
  table.do({ type: 'fight.end' });
  table.do(reset);
  expect(table.state.sites).toEqual([]);
});

test('a save says which room the party is in, and when', () => {
  const { table, enter, pass } = atTheKeep();
  enter('hall');
  pass('hour');
  expect(summaryOf(table, table.prep).place).toBe('Rook Keep, 2. Great hall (Day 1, 09:00)');
});
