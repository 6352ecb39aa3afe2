import { expect, test } from 'vitest';
import { expectSurvivesDamage } from '../../testing';
import { namesOf, read, WARDEN, WARDEN_SCORES, WARDEN_TEXT } from '../testing';

const TABLE = `|STR|DEX|CON|INT|WIS|CHA|
|:---:|:---:|:---:|:---:|:---:|:---:|
|16 (+3)|8 (-1)|14 (+2)|10 (+0)|13 (+1)|7 (-2)|`;
const LABEL =
  /^(Armor Class|Hit Points|Speed|Saving Throws|Skills|Damage \w+|Condition \w+|Senses|Languages|Challenge) (.*)/gm;
const ENTRY = /^(Banked Coals|Multiattack|Tongs|Open the Door \(.*?\))\. /gm;

const marked = (label, entry, name = '## $&') =>
  WARDEN_TEXT.replace(WARDEN_SCORES, TABLE)
    .replace(LABEL, label)
    .replace(ENTRY, entry)
    .replace(/^Large.*/m, '*$&*')
    .replace('Actions', '### Actions')
    .replace('Melee Weapon Attack:', '*$&*')
    .replace('Kiln Warden', name)
    .trim();
const quote = (text) => text.replace(/^/gm, '> ');

const V3 = `{{monster,frame\n${marked('**$1** :: $2', ':\n***$1.*** ')}\n}}`;
const LEGACY = `___\n${quote(marked('- **$1** $2', '\n***$1.*** ', '## $& <!-- to check -->'))}`;

test.each([
  ['Homebrewery v3', V3],
  ['Homebrewery v3, over two columns', V3.replace('### Actions', '\\column\n### Actions')],
  ['legacy and GM Binder', LEGACY],
  ['GM Binder, over two pages', LEGACY.replace('> ### Actions', '\n\\pagebreakNum\n\n___\n$&')],
  ['a callout', quote(marked('**$1:** $2', '**$1.** ', '[!monster]- $&'))],
  ['bullets', marked('- **$1**: $2', '- **$1**: ')],
  ['paragraphs', marked('\n__$1__ $2', '\n**_$1._** ')],
  ['a heading for each entry', marked('**$1** $2', '#### $1\n')],
  ['a heading for each label', marked('### $1\n$2', '**$1.** ')],
  ['a table of labels', marked('| **$1** | $2 |', '\n**$1.** ')],
  ['HTML', marked('<p><b>$1</b>&nbsp;$2</p>', '<b><i>$1.</i></b> ')],
])('%s, inside an adventure', (_, block) => {
  const before = ['# The Pottery', 'The yard is quiet.'];
  const after = ['The potter is hiding upstairs.', '**Treasure.** Nine good jugs.', '## The Loft'];
  const found = read([...before, block, ...after].join('\n\n'));
  expect(found.creatures).toEqual([WARDEN]);
  expect(found).toMatchObject({ warnings: [], left: [...before, ...after] });
});

test('labels across a table, with the CR in the heading', () => {
  const { creature } = read(`### 2. Mill Rat (CR 1/4)

A fat rat.

| AC | HP | Speed |
|---|---|---|
| 12 | 9 (2d8) | 30 ft. |

- **Attack:** Bite +4 to hit, 1d6+2 piercing.`);
  expect(creature).toMatchObject({
    name: 'Mill Rat',
    cr: 0.25,
    ac: 12,
    hp: 9,
    description: 'A fat rat.',
  });
  expect(creature.actions).toEqual([{ name: 'Bite', text: '+4 to hit, 1d6+2 piercing.' }]);
});

test('a bold subject opens a sentence, and a bold word for a label may open a trait', () => {
  const text = marked('**$1** $2', '\n***$1.*** ').replace(
    '***Banked',
    '***Immunity.*** The warden is never cold.\n\n$&',
  );
  const { creature } = read(`${text}\n\n**Wardens** stand by old kilns.`);
  expect(namesOf(creature.traits)).toEqual(['Immunity', 'Banked Coals']);
  expect(creature).toMatchObject({
    actions: WARDEN.actions,
    description: 'Wardens stand by old kilns.',
  });
});

test.each([
  '**Oak Door**\nAC 15, HP 20',
  'The guards (AC 16, HP 11) are asleep.',
  '| Name | AC | HP |\n|---|---|---|\n| Odo | 15 | 22 |',
  '## Odo\n**Player:** Sam\n**AC** 15\n**HP** 22\nSTR 10 DEX 12',
  '---\nname: Odo\nclass: cleric\nac: 15\nhp: 22\nstr: 10\n---',
])('no creature is found in %s', (text) => {
  expect(read(text)).toMatchObject({ creatures: [], warnings: [], claimed: [] });
});

test('a box that is never closed is cut short', () => {
  expect(read(V3.slice(0, -3)).messages).toEqual([expect.stringMatching(/cut short/)]);
});

test('damage', async () => {
  await expectSurvivesDamage(`${V3}\n\n${LEGACY}`);
});
