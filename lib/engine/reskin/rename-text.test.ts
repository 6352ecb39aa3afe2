import { expect, test } from 'vitest';
import { renamer } from './rename-text';

const renamed = (old, text, name, more = {}) =>
  renamer({ name: old, prose: text, kind: 'fiend' }, { name, ...more })(text);

test.each([
  ['Goblin', 'The goblin can hide.', 'The Wickling can hide.'],
  [
    'Adult Red Dragon',
    "It is immune to the dragon's fear.",
    "It is immune to the Wickling's fear.",
  ],
  ['Giant Spider', 'The spider ignores webs.', 'The Wickling ignores webs.'],
  ['Giant Spider', 'The giant spider bites.', 'The Wickling bites.'],
  ['Dire Wolf', 'The wolf calls two wolves.', 'The Wickling calls two Wicklings.'],
  ['Swarm of Bats', 'The swarm can fit a Tiny bat.', 'The Wickling can fit a Tiny bat.'],
  ['Androsphinx', 'The sphinx roars.', 'The Wickling roars.'],
  ['Succubus/Incubus', 'The fiend kisses.', 'The Wickling kisses.'],
  ['Deep Gnome (Svirfneblin)', 'The gnome hides.', 'The Wickling hides.'],
  ["Will-o'-Wisp", 'The will-o’-wisp glows.', 'The Wickling glows.'],
  ['Imp', "Darkness doesn't impede the imp.", "Darkness doesn't impede the Wickling."],
  ['Fire Elemental', 'The elemental douses the fire.', 'The Wickling douses the fire.'],
  ['Mage', 'The mage casts mage hand.', 'The Wickling casts mage hand.'],
  ['Awakened Tree', 'The tree is like a normal tree.', 'The Wickling is like a normal tree.'],
  ['Axe Beak', 'Its beak is sharp.', 'Its beak is sharp.'],
])('%s: %s', (old, text, expected) => {
  expect(renamed(old, text, 'Wickling')).toBe(expected);
});

test('the article agrees with the new name', () => {
  expect(renamed('Behir', 'A behir can swallow.', 'Eel King')).toBe('An Eel King can swallow.');
  expect(renamed('Ettin', 'It is an ettin.', 'Twin')).toBe('It is a Twin.');
});

test.each([
  ['Captain Marrow', {}, "Captain Marrow hides behind Captain Marrow's shield."],
  ['Grik the Lame', {}, "Grik the Lame hides behind Grik the Lame's shield."],
  ['Grik', { isProperName: true }, "Grik hides behind Grik's shield."],
  ['The Miller', { isProperName: true }, "The Miller hides behind the Miller's shield."],
  ['Lord of Moths', {}, "The Lord of Moths hides behind the Lord of Moths's shield."],
  ['Goblin Boss', {}, "The Goblin Boss hides behind the Goblin Boss's shield."],
  ['$& (1', {}, "The $& (1 hides behind the $& (1's shield."],
])('the name %s', (name, more, expected) => {
  const text = "The goblin hides behind the goblin's shield.";
  expect(renamed('Goblin', text, name, more)).toBe(expected);
});

test('an old name made of odd characters is matched as it is written', () => {
  expect(renamed('B.(g', 'The b.(g and the bag.', 'Bug')).toBe('The Bug and the bag.');
  expect(renamed('/', 'It hides, and waits.', 'Bug')).toBe('It hides, and waits.');
});
