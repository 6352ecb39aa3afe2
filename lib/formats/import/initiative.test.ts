import { expect, test } from 'vitest';
import { WARDEN_TEXT } from './creature-text/testing';
import { readSource } from './read-source';

const json = JSON.stringify;
const printed = (bonus) => WARDEN_TEXT.replace('(fired clay)', `(fired clay) Initiative ${bonus}`);
const fiveTools = (initiative) =>
  json({
    monster: [
      {
        name: 'Eel',
        source: 'X',
        size: ['M'],
        ac: [12],
        hp: { average: 9 },
        str: 10,
        dex: 14,
        cr: '5',
        initiative,
      },
    ],
  });
const foundry = (init) =>
  json({
    ...{ name: 'Eel', type: 'npc', items: [] },
    system: {
      abilities: { str: { value: 10 }, dex: { value: 14 } },
      attributes: { init, hp: { max: 9 }, ac: { flat: 12 } },
      details: { cr: 5 },
    },
  });

test.each([
  ['text', printed('+7 (17)'), 7],
  ['text with a minus', printed('−3 (7)'), -3],
  ['text that lost its minus', printed('3 (7)'), -3],
  ['Fantasy Statblocks', '```statblock\nname: Eel\nac: 12\nhp: 9\ncr: 1\nmodifier: 5\n```', 5],
  ['5etools, by expertise', fiveTools({ proficiency: 2 }), 8],
  ['5etools, as a figure', fiveTools({ initiative: 4 }), 4],
  ['5etools, bare', fiveTools(0), 0],
  ['Foundry', foundry({ bonus: '@prof' }), 5],
  ['Foundry 2.0', foundry({ value: 4, bonus: 0 }), 6],
  [
    'Open5e',
    json({ name: 'Eel', ability_scores: {}, hit_points: 9, armor_class: 12, initiative_bonus: 6 }),
    6,
  ],
  [
    'Improved Initiative',
    json({ Name: 'Eel', HP: { Value: 9 }, Abilities: { Dex: 14 }, InitiativeModifier: 3 }),
    5,
  ],
  ['Kobold Fight Club', 'name,cr,ac,hp,init\nEel,1,12,9,-2', -2],
])('a creature’s initiative bonus is read from %s', (_, text, bonus) => {
  expect(readSource({ file: '', text }).creatures).toMatchObject([{ initiative: bonus }]);
});

test.each([
  printed('+7 (17) with advantage'),
  fiveTools({ advantageMode: 'adv' }),
  foundry({ roll: { mode: 1 } }),
])('advantage on it is reported (%#)', (text) => {
  const { warnings } = readSource({ file: '', text });
  expect(warnings).toContainEqual(
    expect.objectContaining({ message: expect.stringMatching(/advantage/i) }),
  );
});
