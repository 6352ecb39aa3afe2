import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { session } from '@/lib/engine/testing';
import { MarshTable } from '@/lib/rulesets/oddwater/testing/marsh';
import { draftRecap, REWARDS_HEADING } from './draft-recap';
import { kindsAmong } from './fight-words';

function story(table, number = 1) {
  const { prep, history } = table;
  const kinds = kindsAmong([{ name: 'Toad' }]);
  const draft = draftRecap({ sessionId: `night-${number}`, table, prep, history, kinds });
  return draft
    .split(REWARDS_HEADING)[0]
    .trim()
    .split('\n\n')
    .filter((line) => !line.endsWith(' there.'));
}

function marsh() {
  const table = new MarshTable().prepare(session(1)).prepare(session(2));
  table.dice = seededDice(1);
  return table;
}

function night(table, type, number) {
  table.do({ type: `session.${type}`, sessionId: `night-${number}` });
  return table;
}

test('tells where the Company went, who joined, and the end of a book, with no secret', () => {
  const table = marsh().rewrite((_, book) => (book.recruit = 'xov'));
  night(table, 'start', 1).setOut({ tier: 'master', overrule: true });
  table.beatToads().go('fork', 'high', 'mill').play('playOut', 'goat').jump('end');
  table.command({ type: 'finishBook', overrule: true });
  expect(story(table)).toEqual([
    'The Company set out for The Marsh.',
    'They came to the Gate.',
    'The Company fought two Toads, and won.',
    'Their way led past the Fork and High Road, and on to the Mill.',
    'Juniper joined the Company.',
    'They came to the Sluice.',
    'The Company finished The Marsh, and came home.',
    'Xov joined the Company.',
  ]);
});

test('tells a defeat after the falls, and each night its own part', () => {
  const table = night(marsh(), 'start', 1).setOut().fell('Maud', 'Finch');
  night(night(table, 'end', 1), 'start', 2);
  table.command({ type: 'resurrect', heroId: table.id('Maud') });
  table.command({ type: 'resumeRun', bookId: 'marsh' });
  table.command({ type: 'returnToTown' });
  expect(story(table).slice(2)).toEqual([
    'Maud fell.',
    'Finch fell.',
    'The Company was defeated, and carried back to Town.',
  ]);
  expect(story(table, 2)).toEqual([
    'Maud was brought back.',
    'The Company took up The Marsh again, at The Gate.',
    'The Company returned to Town.',
  ]);
});

test('is told from history rows, so it goes when they do', () => {
  const table = night(marsh(), 'start', 1).setOut();
  const { length } = table.history;
  expect(story(table.jump('fork')).at(-1)).toBe('They came to the Gate, then the Fork.');
  table.history.length = length;
  expect(story(table).at(-1)).toBe('They came to the Gate.');
});

test('belongs to the next night when no session is under way', () => {
  const table = night(night(marsh(), 'start', 1), 'end', 1).setOut();
  expect(story(table, 1).join()).not.toContain('Marsh');
  expect(story(table, 2)).toContain('The Company set out for The Marsh.');
});

test('keeps a name as text, and masks a true name in it', () => {
  const table = marsh()
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla', alias: 'Greycloak' })
    .rewrite(({ gate }) => (gate.name = 'a *hut* of Orla'));
  expect(story(table.setOut())[1]).toBe('They came to a \\*hut\\* of Greycloak.');
});

test('tells of a level that was bought', () => {
  const table = night(marsh(), 'start', 1);
  const [{ id: heroId }] = table.state.party.heroes;
  table.do({ type: 'ledger.gain', name: 'Back pay', prize: { xp: 60 } });
  table.command({ type: 'buyLevel', heroId });
  expect(story(table)).toEqual(['Maud reached level 2.']);
});
