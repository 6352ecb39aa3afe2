import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { acceptProposals, dismissProposals } from '@/lib/prep/adventure/accept';
import { bestiaryOf } from '@/lib/prep/adventure/bestiary';
import { proposalsOf } from '@/lib/prep/adventure/proposals';
import { boxesOf, placedIds } from '@/lib/prep/markdown';
import { recordProblem, rulesProblem } from '@/lib/prep/record-problem';
import { placedOfKind } from '@/lib/prep/session-edits';
import { findSessionPrep } from '@/lib/prep/session-prep';
import { RULE_SETS } from '@/lib/rulesets/registry';
import { destination, target } from '../testing';
import { pageRecords } from './page-records';
import { readNote } from './read-note';
import { withHeadings } from './with-headings';

const ADVENTURE = readFileSync('e2e/fixtures/adventure.md', 'utf8');

function desk(text = ADVENTURE, rules = RULE_SETS[0]) {
  const [made] = pageRecords(readNote({ file: 'a.md', text }, []).pages, destination(rules));
  const records = new Map(made.records.map((record) => [record.id, record]));
  const reader = { rules, bestiary: bestiaryOf(target(rules).library) };
  const prep = () => findSessionPrep(records, made.records[0].id);
  const apply = (changes) => changes.forEach(({ id, after }) => records.set(id, after));
  let ids = 0;
  return {
    records,
    warnings: made.warnings,
    prep,
    apply,
    open: () => proposalsOf(prep(), reader),
    accept: (proposals) => apply(acceptProposals(prep(), proposals, () => `new${++ids}`)),
    sheet: () =>
      placedIds(prep().oneSheet.markdown).map(
        (id) => `${records.get(id).kind} ${records.get(id).name}`,
      ),
  };
}

test.each(RULE_SETS)('accepting all makes a night that runs under $name', (rules) => {
  const { open, accept, sheet, prep, records } = desk(ADVENTURE, rules);
  accept(open());
  const places = ['Strong Start', 'The Salt Pans', 'The Boathouse'];
  expect(sheet()).toEqual([
    ...places.map((name) => `scene ${name}`),
    'npc Hester Quill',
    'npc Brother Anselm',
    ...places.map((name) => `fight ${name}`),
    'check The Salt Pans',
    'reward The Boathouse',
  ]);
  const counts = placedOfKind(prep(), 'fight').map(({ roster }) =>
    roster.map(({ count }) => count),
  );
  expect(counts).toEqual([['1', '1', '1'], ['2'], ['4']]);
  expect(boxesOf(prep().prepRead.markdown)).toHaveLength(2);
  for (const record of records.values()) {
    expect(recordProblem(record) ?? rulesProblem(record, rules)).toBeNull();
  }
  expect(open()).toEqual([]);
});

test('one by one and backwards, they make the same one-sheet, and none comes twice', () => {
  const [atOnce, slowly] = [desk(), desk()];
  atOnce.accept(atOnce.open());
  for (let left = slowly.open().length; left > 0; left -= 1) {
    expect(slowly.open()).toHaveLength(left);
    slowly.accept(slowly.open().slice(-1));
  }
  expect(slowly.sheet()).toEqual(atOnce.sheet());
});

test('a dismissed proposal stays away, as does one whose record has been deleted', () => {
  const { open, accept, apply, prep, records } = desk();
  const kinds = () => new Set(open().map(({ kind }) => kind));
  apply([
    dismissProposals(
      prep(),
      open().filter(({ kind }) => kind === 'scene'),
    ),
  ]);
  accept(open().filter(({ kind }) => kind === 'reward'));
  records.delete('new1');
  expect(kinds()).toEqual(new Set(['fight', 'readAloud', 'check']));
});

test('text that the GM has rewritten is theirs, and proposes nothing', () => {
  const { open, prep, records } = desk();
  const { prepRead } = prep();
  records.set(prepRead.id, { ...prepRead, markdown: prepRead.markdown.replace('45 gp', '50 gp') });
  expect(open().map(({ kind }) => kind)).not.toContain('reward');
});

test('what a list has made already is not proposed, and nor is a sidebar', () => {
  const text = `## Locations\n\n### Den\n\nTwo **wolves** sleep.\n\n> [!tip] Pacing\n> Go slowly.\n
## Monsters\n\n- 2 wolves\n\n## Treasure\n\n- 45 gp\n- 10 gp\n`;
  expect(desk(text).open()).toMatchObject([{ kind: 'scene', name: 'Den' }]);
});

test('the same words in two rooms are two fights', () => {
  const room = (name) => `### ${name}\n\nTwo **wolves** sleep.\n\n`;
  const { open, accept } = desk(`## Locations\n\n${room('Den')}${room('Lair')}`);
  accept(open().slice(0, 2));
  expect(open().map(({ kind, name }) => `${kind} ${name}`)).toEqual(['scene Lair', 'fight Lair']);
});

test('Homebrewery’s boxes are read, and so are counted foes where none is in bold', () => {
  const text =
    '# Scene 1: Road\n\n{{descriptive\nRain falls.\n}}\n\nFour wolves wait by a guard post.\n\n# Scene 2: Inn';
  expect(desk(text).open()).toMatchObject([
    { kind: 'scene', name: 'Scene 1: Road' },
    { kind: 'readAloud', from: 'Rain falls.' },
    { kind: 'fight', foes: [{ kind: 'wolf', count: '4' }] },
    { kind: 'scene', name: 'Scene 2: Inn' },
  ]);
});

const FERRY = `# The Ferry\n\n## Hook\n\n> [!quote] Read aloud\n> The rope is cut.\n
## NPCs\n\n- **[[Ida Marsh]]** - ferry keeper\n
## Scene 1: The Bank\n\nTwo **wolves** attack.\n\nOn round 2, an ogre arrives by raft.\n
## Conclusion\n\nIf the rope is mended, [[Ida Marsh]] pays 5 gp each.`;

test('a wave and the terms of a reward reach their records', () => {
  const { open, accept, prep, sheet } = desk(FERRY);
  accept(open());
  expect(sheet().slice(2)).toEqual(['fight The Bank', 'reward If the rope is mended']);
  expect(placedOfKind(prep(), 'fight')[0].waves).toMatchObject([
    { round: 2, note: 'by raft', roster: [{ creatureId: 'ogre', count: '1' }] },
  ]);
  expect(placedOfKind(prep(), 'reward')).toMatchObject([{ coin: 500, coinEach: true }]);
  expect(open()).toEqual([]);
});

test('a hook’s read-aloud is the opening, and a link finds the NPC that the note lists', () => {
  const { prep, warnings } = desk(FERRY);
  expect(prep().oneSheet.markdown).toContain('## Opening\n\n> [!read-aloud]\n> The rope is cut.');
  expect(warnings).toEqual([]);
  const [ida] = placedOfKind(prep(), 'npc');
  expect(ida).toMatchObject({ name: 'Ida Marsh', role: 'Ferry keeper' });
  expect(prep().prepRead.markdown).toContain(`mended, [[${ida.id}]] pays`);
});

test('text that has lost its Markdown gets its headings back', () => {
  const { open, prep } = desk(withHeadings('The Ferry\nScene 1: The Bank\nTwo wolves wait.'));
  expect(prep().session.name).toBe('The Ferry');
  expect(open().map(({ name }) => name)).toEqual(['Scene 1: The Bank', 'The Bank']);
  expect(withHeadings(FERRY)).toBe(FERRY);
});

test('two checks in one place are told apart by their rolls', () => {
  const text = '## Scene 1: Weir\n\nMake a DC 12 Athletics check.\n\nMake a DC 9 Wisdom save.';
  const checks = desk(text)
    .open()
    .filter(({ kind }) => kind === 'check');
  expect(checks.map(({ name }) => name)).toEqual(['Weir (Athletics)', 'Weir (Wisdom save)']);
});

test('a list of monsters says whom it has left out of a fight', () => {
  const { warnings } = desk('## Start\n\nGo.\n\n## Monsters\n\n- 2 wolves and 3 **mudlings**');
  expect(warnings).toMatchObject([{ message: expect.stringContaining('mentions 3 mudlings') }]);
});

test('nothing is proposed from a comment', () => {
  const scene = 'Two **ghouls** attack. %%Add three **skeletons** and 50 gp if it is easy.%%';
  const { open } = desk(`# Crypt\n\n## Scenes\n\n### The vault\n\n${scene}\n`);
  expect(open().map(({ kind }) => kind)).toEqual(['fight']);
  expect(open()[0].roster.map(({ count }) => count)).toEqual(['2']);
});
