import { expect, test } from 'vitest';
import { expectSurvivesDamage } from '../testing';
import { readMarkdownTables } from './markdown-tables';
import { read, tablesIn, warningsIn } from './testing/read';

const WEATHER = ['Weather', 'd4', '1-2 Rain', '3-3 Fog', '4-4 Sun'];
const FOUR = ['Weather', 'd4', '1-1 Rain', '2-2 Fog', '3-3 Hail', '4-4 Sun'];
const pipes = (...rows) => [rows[0], '---', ...rows.slice(1)].map((row) => `|${row}|`).join('\n');
const found = (text) => readMarkdownTables({ file: '', text }, []);

test.each([
  ['a heading', `## Weather\n\n${pipes('d4|Result', '1–2|Rain', '3|Fog', '4|Sun')}`],
  ['a caption', `# Moor\n\n**Weather**\n${pipes('D4|Sky', '1—2|Rain', '3|Fog', '4|Sun')}`],
  ['only its head for a name', pipes('Roll|Weather', '01-02|Rain', '03|Fog', '04|Sun')],
  ['no outer pipes', 'd4 | Weather\n--|--\n1, 2 | Rain\n3 | Fog\n4+ | Sun'],
  ['a callout', '> [!table] Weather\n> |d4|Sky|\n> |-|-|\n> |≤2|Rain|\n> |3|Fog|\n> |4|Sun|'],
  ['marks', pipes('`dice: d4`|Weather', '**1-2**|*Rain*', '3|[[Mist|Fog]]', '4|[Sun](sun.md)')],
  ['two halves', pipes('d4|Weather||d4|Weather', '1-2|Rain||4|Sun', '3|Fog|||')],
  ['two ends', pipes('Min|Max|Weather', '1|2|Rain', '3|3|Fog', '4||Sun')],
  ['weights', pipes('Weather|Weight', 'Rain|2', 'Fog|1', 'Sun|1')],
  ['a fence', `\`\`\`md\n${pipes('d4|Weather', '1-2|Rain', '3|Fog', '4|Sun')}\n\`\`\``],
  ['a list of ranges', 'Weather\n1-2 Rain\n3 Fog\n4 Sun'],
  ['a title above its heads', 'Weather\nd4\tResult\n1-2\tRain\n3\tFog\n4\tSun\n\n# More'],
  ['ranges on their own lines', 'Weather (d4)\n1–2\nRain\n3\nFog\n4\nSun'],
])('a table with %s is read', (_, text) => {
  expect(tablesIn(text)).toEqual([WEATHER]);
});

test.each([
  ['dice in its heading', '## d4 Weather\n\n1. Rain\n2. Fog\n3. Hail\n4. Sun\n\nIt is cold.'],
  ['a line that says to roll', '## Weather\n\n**Roll a d4:**\n\n1) Rain\n2) Fog\n3) Hail\n4) Sun'],
  ['every line numbered 1', 'Weather:\n1. Rain\n\n1. Fog\n\n1. Hail\n\n1. Sun'],
  ['bullets', '### Weather (d4)\n- Rain\n- Fog\n- Hail\n- Sun'],
  ['no marks', 'd4 Weather\nRain\nFog\nHail\nSun'],
  ['no column of ranges', pipes('Weather', 'Rain', 'Fog', 'Hail', 'Sun')],
])('a list with %s is read', (_, text) => {
  expect(tablesIn(text)).toEqual([FOUR]);
});

test.each([
  ['steps', '## Making camp\n\nDo this at dusk.\n\n1. Halt.\n2. Eat.\n3. Watch.\n4. Sleep.'],
  ['scenes', '## Scenes\n\n1. Inn\n2. Road\n3. Gate\n4. Crypt'],
  ['a night’s NPCs', '## Strong Start\n\n## NPCs\n\n1. Ada\n2. Bo\n3. Cy\n4. Di'],
  ['tactics', '## 2d4 Goblins\n\nThey wait.\n\n1. They shoot.\n2. They flee.'],
  ['levels', pipes('Level|Bonus', '1-4|+2', '5-8|+3', '9-20|+4')],
  ['rooms', `The keep is old.\n\n${pipes('#|Room', '1|Hall', '2|Well', '3|Cell', '4|Roof')}`],
  ['prices', pipes('Item|Cost|Damage', 'Axe|5|1d6', 'Bow|25|1d8')],
  ['code', '```js\n1. a\n2. b\n3. c\n4. d\n```'],
])('%s are no table', (_, text) => {
  expect(found(text)).toEqual({ tables: [], warnings: [], claimed: [] });
});

test('00 is 100, and the 0 of a d10 is 10', () => {
  expect(tablesIn(pipes('d%|Luck', '01–95|Ill', '96–99|Fair', '00|Good'))).toEqual([
    ['Luck', 'd100', '1-95 Ill', '96-99 Fair', '100-100 Good'],
  ]);
  expect(tablesIn(pipes('d10|Luck', '1-9|Ill', '0|Good'))[0].at(-1)).toBe('10-10 Good');
});

test('wrapped and inner lines stay with their item, and the next title does not', () => {
  const text = 'd2 Pits\n1. A pit\n10 feet deep\n   - wet\n2. A drain\nd2 Lids\n1. Oak\n2. Iron';
  expect(tablesIn(text)).toEqual([
    ['Pits', 'd2', '1-1 A pit 10 feet deep · wet', '2-2 A drain'],
    ['Lids', 'd2', '1-1 Oak', '2-2 Iron'],
  ]);
});

test('columns are joined, unless the source rolls for each', () => {
  const table = pipes('d2|Folk|No.|Mood', '1|Orcs|2d4|Wary', '2|Elves|—|Glad');
  expect(tablesIn(table)).toEqual([
    ['Folk', 'd2', '1-1 2d4 Orcs · Mood: Wary', '2-2 Elves · Mood: Glad'],
  ]);
  const apart = pipes('d2|Folk|Mood', '1|Orc|Wary', '2|Elf|Glad');
  expect(tablesIn(`# Guests\nRoll for each column.\n\n${apart}`)).toEqual([
    ['Guests: Folk', 'd2', '1-1 Orc', '2-2 Elf'],
    ['Guests: Mood', 'd2', '1-1 Wary', '2-2 Glad'],
  ]);
});

test('each column of ranges is a table', () => {
  expect(tablesIn(`# Road\n${pipes('Day|Night|Met', '1-4|1|Carts', '—|2-4|Bats')}`)).toEqual([
    ['Road: Day', 'd4', '1-4 Carts'],
    ['Road: Night', 'd4', '1-1 Carts', '2-4 Bats'],
  ]);
});

test('a d6 for the tens and one for the units make a d66', () => {
  const faces = [1, 2, 3, 4, 5, 6];
  const square = faces.map((tens) => [tens, ...faces.map((units) => `x${tens}${units}`)].join('|'));
  const long = faces.flatMap((tens) => faces.map((units) => `${tens}|${units}|x${tens}${units}`));
  for (const text of [pipes(`d6|${faces.join('|')}`, ...square), pipes('d6|d6|Find', ...long)]) {
    const [[, dice, ...rows]] = tablesIn(text);
    expect([dice, rows.length, rows[6]]).toEqual(['d66', 36, '21-21 x21']);
  }
});

test('gaps, overlaps and rows that are not read are reported', () => {
  expect(
    warningsIn(pipes('d8|Find', '1-3|Ash', '3|Bone', 'six|Coin', '7-8|Dust', '9|Egg')),
  ).toEqual([
    '5: “six” is no total or range, so the row is left out.',
    '1: Gap: no row for 4–6.',
    '1: Overlap: more than one row has 3. The upper one comes up.',
    '1: d8 never gives 9.',
  ]);
});

test('a table past the limit is left out whole', () => {
  const rows = Array.from({ length: 1001 }, (_, place) => `${place + 1}|[a](b)`);
  expect(warningsIn(pipes('Roll|Find', ...rows))).toEqual([
    '1: It is left out. It has 1,001 rows, and a table can have 1,000 at most.',
  ]);
});

test('a heading is claimed with its table, unless other text stands under it', () => {
  const table = pipes('d2|Sky', '1|Rain', '2|Sun');
  expect(
    found(`# One\n\n${table}\n^one\n\n# Two\n\nIt is a long way.\n\n${table}`).claimed,
  ).toEqual([
    [1, 7],
    [13, 16],
  ]);
});

const NESTED = `# Loot\n${pipes('d2|Find', '1|Roll twice on the Gems table', '2|`dice: [[Loot#^stones]]`')}\n\n# d2 Gems\n1. Jet\n2. Opal\n\n^stones`;

test('a row rolls the table that it names or links to', () => {
  expect(read(NESTED).tables[0].rows.map(({ tables }) => tables)).toEqual([
    ['Gems', 'Gems'],
    ['Gems'],
  ]);
});

test('damaged tables are read or refused', () => expectSurvivesDamage(NESTED));

test('an amount keeps the head of its column', () => {
  const table = pipes('d2|CP|SP', '1|5d6 (17)|—', '2|—|4d6 × 10');
  expect(tablesIn(table)[0].slice(2)).toEqual(['1-1 CP: 5d6 (17)', '2-2 SP: 4d6 × 10']);
});
