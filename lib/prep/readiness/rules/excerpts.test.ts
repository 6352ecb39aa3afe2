import { expect, it } from 'vitest';
import { placement } from '../../markdown';
import { box, findings, night, record } from '../testing/night';

const excerpt = (id, ...path) => record('excerpt', id, { bookId: 'a-shipped-book', path });
const PARTS = [
  excerpt('gate', 'gate'),
  excerpt('toads', 'gate', 'toads'),
  excerpt('lock', 'gate', 'lock'),
];
const slot = (name, ...ids) => [`## ${name}`, ...ids.map((id) => placement(id))].join('\n\n');
const prepped = (...slots) => [...night({ sheet: slots.join('\n\n') }), ...PARTS];
const emptySlots = (records) => findings('sheet-slot', records).map(({ slot }) => slot);

it('takes a book that is no record for no broken link', () => {
  expect(findings('link-broken', prepped(slot('Scenes', 'gate')))).toEqual([]);
});

it('counts excerpts as filling their slots, and a book’s fight as paying', () => {
  const fought = prepped(slot('Scenes', 'gate'), slot('Monsters', 'toads'));
  expect(emptySlots(fought)).toEqual(['Where we are', 'Opening', 'NPCs']);
  expect(findings('sheet-numbers', fought)).toEqual([]);
  expect(emptySlots(prepped(slot('Scenes', 'gate')))).toContain('Rewards');
});

it('does not doubt a cue whose DC may be a book’s', () => {
  const opening = `## Opening\n\n${box('A gate.', '[!cue] Wits DC 12')}`;
  expect(findings('cue-unknown', prepped(opening))).toHaveLength(1);
  expect(findings('cue-unknown', prepped(opening, slot('Numbers', 'lock')))).toEqual([]);
});

it('finds a whole book too long for one page', () => {
  const fights = (count) => prepped(slot('Monsters', ...Array(count).fill('toads')));
  expect(findings('sheet-length', fights(4))).toEqual([]);
  expect(findings('sheet-length', fights(22))).toMatchObject([
    { why: expect.stringContaining('prints with its whole text') },
  ]);
});
