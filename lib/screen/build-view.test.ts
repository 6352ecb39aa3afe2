import { expect, test } from 'vitest';
import { party, skirmish } from '@/lib/engine/testing';
import { watch } from './testing/watch';

const MARKDOWN = `The miller is lying.

> [!read-aloud]
> [[orla]] waves you in.

^door
`;

test('the curtain shows nothing of what is behind it', () => {
  expect(watch(skirmish(), { curtain: true }).view.scene).toEqual({ kind: 'curtain' });
});

test.each([
  { kind: 'fight' },
  { kind: 'image', imageId: 'gone' },
  { kind: 'readAloud', pageId: 'gone', blockId: 'door', layers: [] },
  { kind: 'reward', receiptId: 'gone' },
  { kind: 'npc', npcId: 'gone' },
  { kind: 'recap', sessionId: 'gone', page: 1 },
])('a $kind that is gone gives way to the party', (subject) => {
  expect(watch(party(), { subject }).view.scene.kind).toBe('party');
});

test('a read-aloud shows its box alone, as the GM reads it', () => {
  const table = party()
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla', wants: 'Revenge' })
    .prepare({ kind: 'page', id: 'read', role: 'prep-read', sessionId: 'one', markdown: MARKDOWN });
  const subject = { kind: 'readAloud', pageId: 'read', blockId: 'door', layers: [] };
  expect(watch(table, { subject }).view.scene).toEqual({
    kind: 'readAloud',
    paragraphs: ['Orla waves you in.'],
  });
});

test('a read-aloud calls an NPC by the name that players know', () => {
  const table = party()
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla', alias: 'Greycloak' })
    .prepare({ kind: 'page', id: 'read', role: 'prep-read', sessionId: 'one', markdown: MARKDOWN });
  const subject = { kind: 'readAloud', pageId: 'read', blockId: 'door', layers: [] };
  expect(watch(table, { subject }).view.scene.paragraphs).toEqual(['Greycloak waves you in.']);
});

test("a reward shows the gains, and not the receipt's name or arithmetic", () => {
  const table = party();
  table.do({ type: 'ledger.gain', name: "The traitor's bribe", prize: { coin: 20 } });
  expect(watch(table, { subject: { kind: 'reward', receiptId: 'last' } }).view.scene).toEqual({
    kind: 'reward',
    gains: [{ name: 'The party', amounts: ['2 crowns'] }],
  });
});

test("a link's own wording in a read-aloud gives no true name", () => {
  const markdown =
    '> [!read-aloud]\n> **[[orla|Orla]]**, [[orla|your host]], calls [[gone|Ada]].\n\n^door';
  const table = party()
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla Venn', alias: 'Greycloak' })
    .prepare({ kind: 'npc', id: 'other', name: 'Orla Finch' })
    .prepare({ kind: 'page', id: 'read', role: 'prep-read', sessionId: 'one', markdown });
  const subject = { kind: 'readAloud', pageId: 'read', blockId: 'door', layers: [] };
  expect(watch(table, { subject }).view.scene.paragraphs).toEqual([
    'Greycloak, your host, calls Ada.',
  ]);
});

test("a description masks another NPC's name, whoever else is written in secret", () => {
  const table = party()
    .prepare({ kind: 'npc', id: 'orla', name: 'Orla Venn', alias: 'Greycloak' })
    .prepare({
      kind: 'npc',
      id: 'tom',
      name: 'Tom Venn',
      description: "Orla's eyes, the Venn nose",
    });
  const screen = watch(table, { subject: { kind: 'npc', npcId: 'tom' } });
  expect(screen.view.scene.description).toBe("Greycloak's eyes, the Venn nose");

  const { bytes } = screen;
  const roster = [{ id: 'one', creatureId: 'ogre', name: 'Orla', alias: 'Shape' }];
  table
    .prepare({ kind: 'npc', id: 'unmet', name: 'Orla Finch' })
    .prepare({ kind: 'fight', id: 'later', name: 'Later', roster });
  screen.refresh();
  expect(screen.bytes).toBe(bytes);
});
