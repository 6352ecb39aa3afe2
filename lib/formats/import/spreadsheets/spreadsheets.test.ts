import { describe, expect, test } from 'vitest';
import { read, tablesIn, warningsIn } from '../tables/testing/read';
import { expectSurvivesDamage } from '../testing';

describe('a list of creatures', () => {
  const LIST = 'name,cr,ac,hp,xp\nBog Imp,1/4,12,9,50\n"Eel, Elder",4,14,68,"1,100"\n';
  const CREATURES = [
    { layout: 'statBlock', name: 'Bog Imp', cr: 0.25, ac: 12, hp: 9, xp: 50 },
    { layout: 'statBlock', name: 'Eel, Elder', cr: 4, ac: 14, hp: 68, xp: 1100 },
  ];

  test.each([
    ['commas', LIST],
    ['semicolons', 'NAME;CR;AC;HP;XP\nBog Imp;0,25;12;9;50\nEel, Elder;4;14;68;1.100'],
    ['a stated delimiter', 'sep=|\nname|cr|ac|hp|xp\nBog Imp|¼|12|9|50\nEel, Elder|4|14|68|1100'],
    [
      'a title, blanks and other heads',
      '\tFen, east\n\n\tHit Points\tMonster\tChallenge\tArmor Class\tXP\n\t9\tBog Imp\t="1/4"\t12\t50\n\t\t\n\t68\tEel, Elder\t4\t14\t1,100',
    ],
    [
      'pipes',
      '|Name|CR|AC|HP|XP|\n|-|-|-|-|-|\n|**Bog Imp**|1/4|12|9|50|\n|Eel, Elder|4|14|68|1,100|',
    ],
  ])('is read with %s', (_, text) => {
    expect(read(text)).toMatchObject({ creatures: CREATURES, warnings: [], pages: [] });
  });

  test.each(['4-Jan', 'Jan-04', '01. Apr', '1/4/2024', '2024-01-04 00:00:00', '45295'])(
    'names the line of a CR that has become %s',
    (date) => {
      const text = `Fen\n\n${LIST.replace('1/4', date)}`;
      expect(read(text).creatures).toEqual([CREATURES[1]]);
      expect(warningsIn(text)).toEqual([expect.stringMatching(/^4: .*its cr into a date/)]);
    },
  );

  test.each([
    [LIST.replace('"1,100"', '1,100'), /^3: The row has more cells/],
    [LIST.slice(0, -11), /^3: The file is cut short/],
    [LIST.slice(0, -4), /^3: It is cut short/],
    [LIST.replace('68', 'lots'), /^3: Its hp, “lots”, is not a number/],
    [LIST.replace('xp', 'Loot'), /^1: Not read: “Loot”/],
  ])('says what is amiss in %j', (text, warning) => {
    expect(warningsIn(text)).toEqual([expect.stringMatching(warning)]);
  });

  test('with hit dice and no CR is of stat lines', () => {
    const text = 'Name;HD;AC;Attacks;Move\nBog Imp;1−1;7 [12];2 claws (1d4), bite (1d6 + poison);9';
    expect(read(text).creatures).toMatchObject([
      {
        ...{ layout: 'statLine', hitDice: '1-1', ac: 12, move: 9 },
        attacks: [
          { count: 2, damage: '1d4' },
          { count: 1, damage: '1d6', onHit: 'poison' },
        ],
      },
    ]);
  });

  test('survives damage', () => expectSurvivesDamage(LIST));
});

describe('a party', () => {
  const PARTY =
    'Character,Player,Class,Level,AC,Max HP,Init\nPim,Ana,Rogue,3,15,21,+3\nOda,Ben,Cleric,4,18,31,−1';

  test.each([
    ['in rows', PARTY],
    [
      'in columns',
      '\tPim\tOda\nPlayer\tAna\tBen\nClass\tRogue 3\tCleric 4\nAC\t15\t18 (shield)\nHP\t9/21\t31\nInitiative\t3\t-1',
    ],
    [
      'in a note',
      'We meet on Fridays.\n\n|Name|Played by|Class|Lvl|AC|HP|Init|\n|-|-|-|-|-|-|-|\n|[[Pim]]|Ana|Rogue|3rd|15|21|3|\n|Oda|Ben|Cleric|4th|18|31|-1|',
    ],
  ])('is read %s', (_, text) => {
    expect(read(text).heroes).toEqual([
      { name: 'Pim', player: 'Ana', calling: 'Rogue', level: 3, ac: 15, maxHp: 21, initiative: 3 },
      {
        name: 'Oda',
        player: 'Ben',
        calling: 'Cleric',
        level: 4,
        ac: 18,
        maxHp: 31,
        initiative: -1,
      },
    ]);
  });

  test('with no heads is refused, with the heads to give it', () => {
    expect(read('Pim\t3\t15\t21\nOda\t4\t18\t31').refusal.message).toContain(
      'Name, Level, AC and HP',
    );
  });

  test('survives damage', () => expectSurvivesDamage(PARTY));
});

describe('a table', () => {
  const TABLE = 'd6,Result\n1-2,"Rain,\ncold"\n3-5,Fog\n6,"""Run!"" cries a boy"\n';

  test.each([
    ['quotes', TABLE],
    ['no heads or quotes', '1-2,Rain, cold\n3-5,Fog\n6,"Run!" cries a boy'],
    ['two ends', 'Text;From;To\nRain, cold;1;2\nFog;3;5\n"Run!" cries a boy;6;6'],
    ['weights', 'Weight\tResult\n2\tRain, cold\n3\tFog\n1\t"Run!" cries a boy'],
    ['ranges that became dates', TABLE.replace('1-2', '2-Jan').replace('3-5', '3/5/2024')],
  ])('is read with %s', (_, text) => {
    expect(tablesIn(text, 'tables/moor-weather.csv')).toEqual([
      ['Moor weather', 'd6', '1-2 Rain, cold', '3-5 Fog', '6-6 "Run!" cries a boy'],
    ]);
  });

  test('names the line of a range that has become a date', () => {
    expect(warningsIn(TABLE.replace('3-5', '5-Mar'))).toEqual([
      '4: A spreadsheet has turned the range into a date, “5-Mar”. It is read as 3–5.',
    ]);
    expect(warningsIn(TABLE.replace('3-5', '45356'))).toEqual([
      expect.stringMatching(/^4: .* into a date, “45356”. The row is left out/),
      '1: Gap: no row for 3–5.',
    ]);
  });

  test('is named by its title, and not by when it was saved', () => {
    expect(tablesIn(`Exported: 2024-08-16\nSky\n${TABLE}`)[0][0]).toBe('Sky');
  });

  test('may be one column', () => {
    expect(tablesIn('Result\n"Rain, cold"\nFog\n', 'sky.csv')).toEqual([
      ['Sky', 'd2', '1-1 Rain, cold', '2-2 Fog'],
    ]);
  });

  test.each(['Level,Bonus\n1,+2\n2,+2\n3,+3\n4,+3', 'We ran, then hid.\n1, 2, 3 and go!'])(
    'is not found in %j',
    (text) => expect(tablesIn(text)).toEqual([]),
  );

  test('may be followed by another', () => {
    expect(
      tablesIn('Sky,\nd2,Result\n1,Rain\n2,Sun\n,\nRoad,\nd%,Result\n1-99,Mud\n0,Gold'),
    ).toEqual([
      ['Sky', 'd2', '1-1 Rain', '2-2 Sun'],
      ['Road', 'd100', '1-99 Mud', '100-100 Gold'],
    ]);
  });

  test('survives damage', () => expectSurvivesDamage(TABLE));
});
