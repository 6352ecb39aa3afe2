import { describe, expect, test } from 'vitest';
import { ourFigure } from '../figures';
import { changesFrom } from './changes';
import { ACTIONS, CREATURES } from './creature-sheets';
import { CELLS } from './grid';
import { nameBlock } from './name-block';
import { MOST_BYTES, textOf } from './read-file';
import { MOST_CHARACTERS, MOST_ROWS, readPaste } from './read-paste';
import { STATUSES } from './rule-sheets';
import { cellsIn } from './sheet';

function figuresIn(text, sheet?) {
  const { figures, problems } = readPaste(text, sheet);
  expect(problems).toEqual([]);
  return figures;
}

function problemsIn(text) {
  const { figures, problems } = readPaste(text);
  expect(figures).toEqual({});
  return problems.map(({ line, name, column, why }) => [line, name, column, why]);
}

const saying = (words) => expect.stringContaining(words);

describe('forms', () => {
  test.each([
    ['tabs', 'Name\tHP\tAC\nVeyr, the Sealbound\t1,200\t14\n'],
    ['CSV', '\ufeffName,HP,AC\r\n"Veyr, the Sealbound","1,200",14\r\n'],
    ['typed CSV', 'name, hp, ac\nVeyr, the Sealbound, "1,200", 14'],
    ['semicolons', 'sep=;\nName;HP;AC\nVeyr, the Sealbound;1,200;14,0'],
    [
      'Markdown',
      '## Foes\n\n| Name | HP | AC |\n|:--|--:|---|\n| **Veyr, the Sealbound** | 1,200 | 14 |',
    ],
    ['fenced CSV', '```csv\nName,HP,AC\nVeyr the Sealbound,1200,14\n```'],
    ['no header', 'veyr the sealbound\t1200\t14'],
    ['no header, in CSV', 'Veyr, the Sealbound,1200,14'],
    ['other headings and order', 'Armor Class\tMonster\tHit Points\n14\tVEYR, THE SEALBOUND\t1200'],
    ['an empty corner and margin', '\t\tHP\tAC\n\t\t\t\n\tVeyr, the Sealbound\t1200\t14\t'],
  ])('%s', (_, text) => {
    expect(figuresIn(text)).toEqual({
      'creatures.veyr-the-sealbound.hp': 1200,
      'creatures.veyr-the-sealbound.ac': 14,
    });
  });

  test.each([
    ['one header', 'Name,HP,Price (gold),DC\nTroll,50\nRope,,7\nHard,,,16'],
    [
      'a header each',
      'Creature,HP\nTroll,50\n\nMy prices\nItem,Cost\nRope,7\nDifficulty,Value\nHard,16',
    ],
    ['none', 'Troll,50\nRope,7\nHard,16'],
  ])('creatures, prices and DCs in one paste, with %s', (_, text) => {
    expect(figuresIn(text)).toEqual({
      'creatures.troll.hp': 50,
      'supplies.rope.price': 7,
      'dcs.hard': 16,
    });
  });

  test('a title is passed over, and told of', () => {
    expect(readPaste('Book two\n\nName,HP\nTroll,50').titles).toEqual([1]);
  });
});

describe('rows', () => {
  test('a name is matched loosely, but Master is not Master+', () => {
    expect(
      figuresIn('ward gaoler,9\nThe Troll,8\nFERRYMAN’S BLADE,+2\nMaster+,21\nMaster,16'),
    ).toEqual({
      'creatures.the-ward-gaoler.hp': 9,
      'creatures.troll.hp': 8,
      'gear.ferrymans-blade.bonus': 2,
      'tiers.master+.soft': 21,
      'tiers.master.soft': 16,
    });
  });

  test('a blank or a dash changes nothing, but a dash among defences is none', () => {
    expect(figuresIn('Name,HP,AC,XP,Weak to,Immune\nTroll,,—,n/a,–,')).toEqual({
      'creatures.troll.weaknesses': [],
    });
  });

  test('an action is named with its creature, in one cell or two', () => {
    const row = ACTIONS.rows.find(({ cells }) => cells[0]);
    const [creature, action] = row.name.split(': ');
    const figures = { [row.cells[0].path]: '3d4+1' };
    expect(figuresIn(`${row.name}\t3d4+1`)).toEqual(figures);
    expect(figuresIn(`${creature}\t${action}\t3d4+1`)).toEqual(figures);
    expect(figuresIn(`Action\tCreature\tDamage\n${action}\t${creature}\t3d4+1`)).toEqual(figures);
  });

  test('Damage is the whole of it, and Die leaves the bonus alone', () => {
    const die = { 'creatures.troll.die': '1d8' };
    const bonus = 'creatures.troll.damageBonus';
    expect(figuresIn('Name,Damage\nTroll,1d8')).toEqual({ ...die, [bonus]: 0 });
    expect(figuresIn('Name,Bonus,Damage\nTroll,3,1d8')).toEqual({ ...die, [bonus]: 3 });
    expect(figuresIn('Name,Die\nTroll,1d8')).toEqual(die);
  });

  test('Briar Balm the supply is told from the status, and never guessed at', () => {
    expect(figuresIn('Name,Price,Turns\nBriar Balm,9,4')).toEqual({
      'supplies.briar-balm.price': 9,
      'statuses.Briar Balm.turns': 4,
    });
    expect(figuresIn('Briar Balm,4', STATUSES)).toEqual({ 'statuses.Briar Balm.turns': 4 });
    expect(problemsIn('Briar Balm,4')).toEqual([[1, 'Briar Balm', '', saying('Add a header row')]]);
  });

  test('a figure equal to ours becomes the GM’s, once', () => {
    const figures = figuresIn(`Easy,${ourFigure('dcs.easy')}`);
    expect(changesFrom(figures, {}).map(({ cell }) => cell.path)).toEqual(['dcs.easy']);
    expect(changesFrom(figures, figures)).toEqual([]);
  });
});

describe('a bad paste', () => {
  test('names every bad row, and gives no figure at all', () => {
    const text =
      'Name,HP,Atack\nBugbear,20\n\nTrol,30\n"Green\nSlime",none\nLodging,4\n,5\nVeyr,9\nconstructor,1';
    expect(problemsIn(text)).toEqual([
      [1, '', 'Atack', 'There is no such column. Did you mean Attack?'],
      [4, 'Trol', '', saying('Did you mean Troll?')],
      [5, 'Green\nSlime', 'HP', '“none” is not a number.'],
      [7, 'Lodging', 'HP', 'It has no such figure, only Price.'],
      [8, '', '', 'This row has no name.'],
      [9, 'Veyr', '', saying('Did you mean Veyr, the Sealbound?')],
      [10, 'constructor', '', 'Nothing in the grid has this name.'],
    ]);
  });

  test('a figure may be given twice only if it is the same', () => {
    expect(figuresIn('Troll,30\ntroll,+30')).toEqual({ 'creatures.troll.hp': 30 });
    expect(problemsIn('Troll,30\ntroll,31')).toEqual([
      [2, 'troll', 'HP', 'HP is given twice: 30 on line 1, and 31 here.'],
    ]);
    expect(problemsIn('Name,Damage,Bonus\nTroll,1d8+2,3')).toEqual([
      [2, 'Troll', 'Bonus', saying('Damage bonus is given twice')],
    ]);
  });

  test.each([
    ['Name,HP\nTroll,1,200', 2, 'is under no column'],
    ['Name,HP,AC\nTroll,"30,12\nBugbear,20,11', 2, 'quotation mark'],
    ['HP,AC\n30,12', 1, 'No column holds the names'],
    ['Troll 30 12', 1, 'Put a tab or a comma'],
    ['Name,HP\nTroll 30\nName,DC\nHard,16', 2, 'Put a tab or a comma'],
    ['Name,Cost\nRime Bolt,2', 2, 'only Price, Level, Mana'],
  ])('%j is refused', (text, line, words) => {
    expect(problemsIn(text)).toEqual([
      [line, expect.any(String), expect.any(String), saying(words)],
    ]);
  });

  test('has bounds', () => {
    expect(problemsIn('x'.repeat(MOST_CHARACTERS + 1))).toEqual([
      [null, '', '', saying('100,000 characters')],
    ]);
    expect(problemsIn('Easy,9\n'.repeat(MOST_ROWS + 1))).toEqual([
      [null, '', '', saying('1,000 rows')],
    ]);
    expect(problemsIn(`Easy${',9'.repeat(5000)}`)).toHaveLength(1);
  });
});

describe('figures with no names, pasted on a cell', () => {
  const [first, second] = CREATURES.rows.map((row) => cellsIn([row]));

  test('fill right and down from it', () => {
    expect(figuresIn(nameBlock('14\t+3\r\n\t−1\r\n', CREATURES, first[1]))).toEqual({
      [first[1].path]: 14,
      [first[2].path]: 3,
      [second[2].path]: -1,
    });
  });

  test('are refused where they run off the grid', () => {
    const last = CREATURES.rows.at(-1).cells[0];
    expect(problemsIn(nameBlock('1\n2', CREATURES, last))).toEqual([
      [3, '', '', 'This row has no name.'],
    ]);
  });

  test.each(['Troll\t30', 'Trol\t30', '\tHP\nTroll\t30', '\tTroll\t30'])(
    'do not include %j',
    (text) => {
      for (const path of ['creatures.troll.hp', 'creatures.troll.immunities']) {
        expect(nameBlock(text, CREATURES, CELLS.get(path))).toBe(text);
      }
    },
  );
});

describe('a file', () => {
  test.each([
    ['UTF-8', Buffer.from('\ufeffman’s')],
    ['UTF-16', Buffer.from('\ufeffman’s', 'utf16le')],
  ])('is read in %s', async (_, bytes) => {
    expect(await textOf(new Blob([bytes]))).toBe('man’s');
  });

  test('is read in the Windows code page', async () => {
    expect(await textOf(new Blob([Buffer.from('×2', 'latin1')]))).toBe('×2');
  });

  test('is refused if it is a workbook, or too big', async () => {
    await expect(textOf(new Blob(['PK\x03\x04\0\0']))).rejects.toThrow('Save the sheet as CSV');
    await expect(textOf(new Blob(['x'.repeat(MOST_BYTES + 1)]))).rejects.toThrow('200 kB');
  });
});
