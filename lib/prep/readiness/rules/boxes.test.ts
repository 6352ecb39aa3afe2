import { describe, expect, test } from 'vitest';
import { sentencesOf } from '../prose/sentences';
import { box, findings, night } from '../testing/night';

const inBox = (rule, spoken, ...inner) => findings(rule, night({ read: box(spoken, ...inner) }));

test.each([
  ['You reach St. Anne’s pier. Mrs. Oake waves.', 2],
  ['Capt. J. R. Hale waits by No. 5.', 1],
  ['The drip slows... Then it stops… Something breathes . . . Close by.', 1],
  ['The pit is 10 ft. deep. It smells.', 2],
  ['The drop is 10 ft. Water drips.', 2],
  ['It costs 2.5 crowns, i.e. Too much.', 1],
  ['“Who goes there?” a voice calls. “Halt!” Dodd shouts. Nobody moves.', 3],
  ['“Go home.” She shuts the door.', 2],
  ['it is dark. you hear rain. a door opens', 3],
  ['What?! No. It is I. Run!', 4],
  ['The sign reads:\n\nKeep out.\n\nA crow lands', 2],
  ['', 0],
])('%j has %i sentences', (text, count) => {
  expect(sentencesOf(text)).toHaveLength(count);
});

describe('box-length', () => {
  test.each([
    [2, 1],
    [3, 0],
    [5, 0],
    [6, 1],
  ])('%i sentences raise %i', (count, raised) => {
    expect(inBox('box-length', 'Rain falls. '.repeat(count))).toHaveLength(raised);
  });

  test('abbreviations and ellipses add none', () => {
    const spoken =
      "You reach St. Anne's pier. Dr. Oake waits... Mr. Hale does not. A gull cries. Rain falls.";
    expect(inBox('box-length', spoken)).toEqual([]);
  });

  test('layers neither count nor are counted', () => {
    const layer = '[!layer] If Orla is along\nShe sighs. She spits. She points.';
    expect(inBox('box-length', 'Rain falls. '.repeat(5), layer, '[!layer] If not\nHush.')).toEqual(
      [],
    );
    expect(inBox('box-length', 'Rain falls.', layer)).toHaveLength(1);
  });

  test('the opening monologue may be of any length', () => {
    const sheet = `## Opening\n\n${box('Rain falls. '.repeat(9))}`;
    expect(findings('box-length', night({ sheet }))).toEqual([]);
  });
});

describe('box-mechanics', () => {
  test.each([
    'The lock is DC 15.',
    'It has 12 hp left.',
    'The door has AC 17.',
    'You lose three hit points.',
    'The fall deals 2d6.',
    'Roll a d20.',
    'Make a Dexterity saving throw.',
    'Everyone makes a Con save.',
    'Give me a Wisdom (Perception) check.',
    'Make a perception check.',
    'Make a save.',
    'Roll for initiative!',
    'Roll Stealth.',
    'You take 5 fire damage.',
    '“Roll initiative,” she says.',
  ])('%s', (spoken) => expect(inBox('box-mechanics', spoken)).toHaveLength(1));

  test.each([
    'You hear a drum roll.',
    'Thunder and barrels roll down the hill.',
    '“Save the child!” she screams.',
    'The guards check the door.',
    'You make a check of the straps.',
    'Nobody is here, save a cat in a check waistcoat.',
    'Two sailors roll the dice again.',
    'He has no strength save in his hands.',
    'A roll of parchment lies by the storm damage.',
    'She takes the initiative, and calls the roll.',
  ])('not %s', (spoken) => expect(inBox('box-mechanics', spoken)).toEqual([]));

  test('a layer is spoken, and a cue is not', () => {
    expect(inBox('box-mechanics', 'Rain.', '[!layer] If wet\nRoll Athletics.')).toHaveLength(1);
    expect(inBox('box-mechanics', 'Rain.', '[!cue] Athletics DC 12')).toEqual([]);
  });
});

describe('box-voice', () => {
  test.each([
    'The hall was dark. Water dripped from the roof. A rat ran past.',
    'You entered the crypt. You smelled smoke. You heard a bell.',
    'The door creaked open. Rain hammered the roof. A bell tolled.',
    'A statue stood in the corner. Its eyes glowed. “I am awake,” it said.',
    'The loft was dark. Nets hung everywhere.',
    'The party enters a low hall.',
    'The characters see smoke.',
    'A wind blows over the party.',
    'You wait. The party notices a door.',
  ])('%s', (spoken) => expect(inBox('box-voice', spoken)).toHaveLength(1));

  test.each([
    '“I was there. They came at night. We ran,” she says.',
    '"It was dark. The party went in. They never came out." He spits.',
    '‘It was dark. We didn’t see. They were gone,’ he says.',
    'A rusted gate hangs open. Cracked tiles cover the floor. A tattered flag stirs.',
    'A ladder bolted to the wall. A rope tied to a ring. Rusted chains.',
    'Someone was here. The ashes are warm. You smell bacon.',
    'The keep was built for war. Its lords were cruel. Now crows own it.',
    'Dust marks where the altar stood. Scratches show that it was dragged. A draught stirs.',
    'You hear the party before you see it.',
    'The characters carved on the door glow.',
    'The party of dwarves shuffles past.',
  ])('not %s', (spoken) => expect(inBox('box-voice', spoken)).toEqual([]));
});

describe('box-geometry', () => {
  test.each([
    'The room is 20 feet wide and 30 ft. long, with a door to the north.',
    'Doors lead north, east and south-west.',
    'A twenty-by-thirty-foot hall has a ten-foot pit.',
    'The 20x30 hall opens to the west.',
  ])('%s', (spoken) => expect(inBox('box-geometry', spoken)).toHaveLength(1));

  test.each([
    'A ten-foot pit lies to the north.',
    'The north wind blows down the East Road, past the South Gate.',
    'At least one beast has come to the feast, on two feet.',
    '“Go north, then east, then north again,” she says.',
  ])('not %s', (spoken) => expect(inBox('box-geometry', spoken)).toEqual([]));
});
