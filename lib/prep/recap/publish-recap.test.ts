import { expect, test } from 'vitest';
import { party, session } from '@/lib/engine/testing';
import { blankRecap } from './edit-recap';
import { secretsIn, unmaskedIn } from './giveaways';
import { isUpToDate, snapshotOf } from './publish-recap';

const { prep } = party()
  .prepare({ kind: 'npc', id: 'orla', name: 'Lady Orla Venn', alias: 'Greycloak' })
  .prepare({ kind: 'npc', id: 'tom', name: 'Tom *the* [[orla]]' })
  .prepare({ kind: 'fact', id: 'heir', name: 'Pim is the *heir*.' })
  .prepare({ kind: 'note', id: 'jot', markdown: 'She did it', at: 0 });

function snapshot(markdown, name = 'A night') {
  return snapshotOf({ ...blankRecap('night-1'), markdown }, { ...session(1), name }, prep);
}

const BOX = `> [!read-aloud] The trap
> The door opens.
>
> > [!layer] If the traitor is along
> > He smiles.
>
> > [!cue] [[lock]] DC 17
>
> > [!secret] A mimic

^door`;

test.each([
  ['[[orla]] and **[[orla|the lady]]**', 'Greycloak and **the lady**'],
  ['[[orla|Orla]] left', 'Greycloak left'],
  ['[[orla|Sweet Orla]] took [[orla|Venn’s]] hat', 'Greycloak took Greycloak’s hat'],
  ['[[tom]]', 'Tom \\*the\\* \\[\\[orla]]'],
  ['[[gone]], [[gone|Ada]], [[jot]]', '…, Ada, …'],
  ['A\n\n![[orla]]\n\n![The lair](image:map)\n\nB ^mark\n^line', 'A\n\nB ^mark'],
  ['- ![[orla]]\n- [the mill](/canon/mill)', '- the mill'],
  [BOX, '> The door opens.'],
  ['A\n\n> [!note] For me\n> A mimic', 'A'],
  ['- A\n\n  > B\n  >\n  > > [!cue] DC 17', '- A'],
])('%j is published as %j', (markdown, published) => {
  expect(snapshot(markdown).markdown.trim()).toBe(published);
});

test('the title has no true name in it', () => {
  expect(snapshot('', 'Venn’s bargain').title).toBe('Session 1 · Greycloak’s bargain');
  expect(snapshot('', 'Session 1').title).toBe('Session 1');
});

test('a true name typed as plain words is pointed out, and a linked one is not', () => {
  expect(unmaskedIn(snapshot('**Orla** lied'), prep)).toEqual([
    { alias: 'Greycloak', words: ['Orla'] },
  ]);
  expect(unmaskedIn(snapshot('[[orla]] lied'), prep)).toEqual([]);
});

test('a doubtful name in the title is left, and pointed out', () => {
  const copy = snapshot('Rain', 'Supper with Hal Venn');
  expect(copy.title).toBe('Session 1 · Supper with Hal Venn');
  expect(unmaskedIn(copy, prep)).toEqual([{ alias: 'Greycloak', words: ['Venn'] }]);
});

test.each([
  ['They nearly saw that [[heir]]', [], ['heir']],
  ['[[heir|Pim’s birthright]]', [], ['heir']],
  ['So Pim is the heir!', [], ['heir']],
  ['[[heir]]', ['heir'], []],
  ['Pim is the heirloom’s keeper', [], []],
  ['A\n\n![[heir]]\n\n> [!note] [[heir]]', [], []],
])('%j, with %j learned, gives away %j', (markdown, learned, told) => {
  expect(secretsIn(snapshot(markdown), markdown, prep, learned).map(({ id }) => id)).toEqual(told);
});

test('a recap is up to date until players would read something else', () => {
  const markdown = `## One\n\n* [[tom]]\n\n| a | b |\n|-|-|\n| 1 | |\n\n${BOX}`;
  const recap = { ...blankRecap('night-1'), published: { ...snapshot(markdown), at: 0 } };
  expect(isUpToDate(recap, snapshot(`${markdown}\n\n![[orla]]`))).toBe(true);
  expect(isUpToDate(recap, snapshot(`${markdown}\n\nMore`))).toBe(false);
  expect(isUpToDate(recap, snapshot(markdown, 'Renamed'))).toBe(false);
});
