import { tidyText } from '../../decode';
import { CREATURE_TEXT_READERS } from '../readers';

/** What the readers of creatures in text find, and the words that they leave to other readers. */
export function read(written: string, file = '') {
  const text = tidyText(written);
  const found = { creatures: [], warnings: [], claimed: [] };
  for (const reader of CREATURE_TEXT_READERS) {
    const {
      creatures = [],
      warnings = [],
      claimed = [],
    } = reader.read({ file, text }, found.claimed);
    found.creatures.push(...creatures);
    found.warnings.push(...warnings);
    found.claimed = found.claimed.concat(claimed);
  }
  const isLeft = (row, at) => row && !found.claimed.some(([from, to]) => at + 1 >= from && at < to);
  return {
    ...found,
    creature: found.creatures[0],
    messages: found.warnings.map(({ message }) => message),
    left: text.split('\n').filter(isLeft),
  };
}

export const namesOf = (entries = []) => entries.map(({ name }) => name);

export const WARDEN_SCORES = `STR DEX CON INT WIS CHA
16 (+3) 8 (−1) 14 (+2) 10 (+0) 13 (+1) 7 (−2)`;

export const WARDEN_TEXT = `Kiln Warden
Large construct (clay), lawful neutral
Armor Class 15 (fired clay)
Hit Points 45 (6d10 + 12)
Speed 25 ft., climb 10 ft.
${WARDEN_SCORES}
Saving Throws Con +4, Wis +3
Skills Athletics +5, Sleight of Hand +1
Damage Resistances fire; bludgeoning, piercing, and slashing from nonmagical attacks
Condition Immunities charmed, poisoned
Senses darkvision 60 ft., passive Perception 11
Languages the languages of its potter
Challenge 4 (1,100 XP)
Banked Coals. The warden sheds dim light, and has advantage on saving throws against being frozen.
Actions
Multiattack. The warden makes two attacks with its Tongs. It may drop what they hold.
Tongs. Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 10 (2d6 + 3) bludgeoning damage.
Open the Door (Recharge 5–6). Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save.
`;

export const WARDEN = {
  layout: 'statBlock',
  name: 'Kiln Warden',
  size: 'Large',
  type: 'construct',
  subtype: 'clay',
  alignment: 'lawful neutral',
  ac: 15,
  acNote: 'fired clay',
  hp: 45,
  hitDice: '6d10+12',
  speed: '25 ft., climb 10 ft.',
  abilities: { str: 16, dex: 8, con: 14, int: 10, wis: 13, cha: 7 },
  saves: { con: 4, wis: 3 },
  skills: { athletics: 5, 'sleight of hand': 1 },
  resistant: ['fire', 'bludgeoning, piercing, and slashing from nonmagical attacks'],
  conditionImmunities: ['charmed', 'poisoned'],
  senses: 'darkvision 60 ft.',
  passivePerception: 11,
  languages: 'the languages of its potter',
  cr: 4,
  xp: 1100,
  traits: [
    {
      name: 'Banked Coals',
      text: 'The warden sheds dim light, and has advantage on saving throws against being frozen.',
    },
  ],
  actions: [
    {
      name: 'Multiattack',
      text: 'The warden makes two attacks with its Tongs. It may drop what they hold.',
    },
    {
      name: 'Tongs',
      text: 'Melee Weapon Attack: +5 to hit, reach 10 ft., one target. Hit: 10 (2d6 + 3) bludgeoning damage.',
    },
    {
      name: 'Open the Door (Recharge 5–6)',
      text: 'Each creature in a 15-foot cone must make a DC 12 Dexterity saving throw, taking 14 (4d6) fire damage on a failed save.',
    },
  ],
};

export function wrapped(text: string, width: number) {
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, 'g'), '$1\n');
}
