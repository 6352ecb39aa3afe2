// Prep that breaks the rules of readiness, so that there are findings to dismiss.
import { prepOf } from '../facts';
import type { PlayingTab } from './playing-tab';

const PROSE = 'The lane winds on past the hives and the orchard, and nobody has mended it. ';

const FAULTY_TEXT = `
> [!read-aloud] The shed
> The door was open, and the bees had gone. The players see a shelf. Make a DC 12 Wisdom saving throw.
> A door is on the north wall, another to the east, a hatch to the south and a window to the west.
> The room is 20 feet by 30 feet. ${PROSE.repeat(8)}
>
> [!cue] Stealth, DC 31

${PROSE.repeat(10)}

- **Wax.** It is soft.
- **Honey.** It is sweet.
- **Smoke.** It is grey.
- **Straw.** It is damp.
- **Cheese.** It is from Łódź 🧀.

Ask [[nobody-at-all]] about it.
`;

const PLACED = ['stuck-lid', 'the-stranger', 'a-swarm', 'some-loot'];

const RECORDS = [
  { kind: 'check', id: 'stuck-lid', name: 'A stuck lid', attempt: { using: 'Athletics', dc: 35 } },
  {
    kind: 'npc',
    id: 'the-stranger',
    name: 'The stranger',
    isAntagonist: true,
    description: PROSE.repeat(5),
  },
  { kind: 'fact', id: 'no-way-to-know', name: 'The lid is glued', critical: true },
  { kind: 'reward', id: 'some-loot', name: 'Some treasure' },
  { kind: 'fight', id: 'a-scuffle', name: 'A scuffle', pageOf: { sessionId: 'quarter-day' } },
  {
    kind: 'fight',
    id: 'a-swarm',
    name: 'A swarm',
    rule: 'The floor is sticky.',
    roster: [{ id: 'wasps', creatureId: 'giant-wasp', count: 'PCs + 2' }],
  },
];

export async function writeFaultyPrep(tab: PlayingTab) {
  await tab.prepare(...RECORDS);
  const placed = PLACED.map((id) => `\n![[${id}]]\n`).join('');
  await tab.edit('bees-prep-read', ({ markdown }) => ({ markdown: markdown + FAULTY_TEXT }));
  await tab.edit('quarter-one-sheet', ({ markdown }) => ({
    markdown: `${markdown}${placed}\n${PROSE.repeat(60)}\n`,
  }));
  const bare = (await prepOf(tab)).find(
    ({ role, markdown }) => role === 'one-sheet' && /## Numbers\s+(?:##|$)/.test(markdown),
  );
  await tab.edit(bare.id, ({ markdown }) => ({
    markdown: markdown.replace('## Monsters\n', '## Monsters\n\n![[a-swarm]]\n'),
  }));
  await tab.edit('kiln', ({ markdown }) => ({ markdown: `${markdown}\n${PROSE.repeat(15)}\n` }));
  await tab.edit('distraint', ({ map }) => ({ map: { ...map, features: ['a desk'] } }));
  const tweaks = ['13', '14', '15', '16', '17'].map((value) => ({
    label: 'Waxed',
    figure: 'ac',
    value,
  }));
  await tab.prepare({
    kind: 'creature',
    id: 'waxed-wolf',
    name: 'Waxed wolf',
    baseId: 'wolf',
    tweaks,
  });
}
