import { expect, test } from 'vitest';
import { party, session, skirmish } from '../testing';

const withNpcs = (table) =>
  table
    .prepare({ kind: 'npc', id: 'hob', name: 'Hob' })
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla' });
const shift = (amounts) => ({
  type: 'npc.favour',
  shifts: Object.entries(amounts).map(([npcId, by]) => ({ npcId, by })),
});

test('favour moves for those named, and for no ally of theirs', () => {
  const table = withNpcs(party());
  table.prepare({ kind: 'npc', id: 'kit', name: 'Kit', standing: [{ npcId: 'hob', tie: 'ally' }] });
  table.do(shift({ hob: 2, orla: -1 }));
  expect(table.state.progress.favour).toEqual([
    { npcId: 'hob', amount: 2 },
    { npcId: 'orla', amount: -1 },
  ]);
  expect(table.told).toEqual([
    'Favour with Hob rises to +2, friendly',
    'Favour with Orla falls to −1, cool',
  ]);
  table.do(shift({ hob: -2 }));
  expect(table.state.progress.favour).toEqual([{ npcId: 'orla', amount: -1 }]);
});

test('favour stops at the ends of its scale', () => {
  const table = withNpcs(party());
  table.do(shift({ hob: 9, orla: -9 }));
  expect(table.state.progress.favour.map(({ amount }) => amount)).toEqual([5, -5]);
  expect(table.refusal(shift({ hob: 1 }))).toBe('Favour with Hob can go no further.');
  table.do(shift({ hob: 1, orla: 1 }));
  expect(table.told).toEqual(['Favour with Orla rises to −4, hostile']);
});

test('an NPC who has been deleted is refused, and nobody else moves', () => {
  const table = withNpcs(party());
  const gone = 'That NPC is no longer in the prep.';
  expect(table.refusal(shift({ hob: 1, nobody: 1 }))).toBe(gone);
  expect(table.refusal({ type: 'npc.meet', npcId: 'nobody' })).toBe(gone);
  expect(table.state.progress.favour).toEqual([]);
});

test('players are told nothing of favour or meetings', () => {
  const table = withNpcs(skirmish());
  const before = table.fight;
  table.do(shift({ hob: 1 }));
  table.do({ type: 'npc.meet', npcId: 'hob' });
  expect(table.fight).toEqual(before);
});

test('the first meeting is kept, under the night being played if there is one', () => {
  const table = withNpcs(party()).prepare(session(1)).prepare(session(2));
  table.do({ type: 'npc.meet', npcId: 'hob', sessionId: 'night-1' });
  table.do({ type: 'session.start', sessionId: 'night-2' });
  table.do({ type: 'npc.meet', npcId: 'hob' });
  table.do({ type: 'npc.meet', npcId: 'orla', sessionId: 'night-1' });
  expect(table.state.progress.npcsMet).toEqual([
    { npcId: 'hob', sessionId: 'night-1' },
    { npcId: 'orla', sessionId: 'night-2' },
  ]);
  table.do({ type: 'npc.meet', npcId: 'hob', met: false });
  expect(table.state.progress.npcsMet).toEqual([{ npcId: 'orla', sessionId: 'night-2' }]);
});
