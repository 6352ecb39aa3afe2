const ADVENTURE = `# The Ferry

## Strong Start

> The ferry comes in with nobody aboard, and the bell is still ringing.

## Scenes

- The landing
- The far bank

## Secrets and Clues

- The ferryman owes money to the toll-keeper.

## NPCs

- **Osk Rudd.** A toll-keeper who counts twice.

## Under the jetty

Three **goblins** wait in the reeds, and attack whoever unties the boat.

A DC 13 Wisdom (Perception) check finds the loose plank.

The strongbox holds 40 gp and a potion of healing.
`;

const STAT_BLOCK = `Ferry Eel
Medium beast, unaligned
Armor Class 12
Hit Points 13 (3d8)
Speed 5 ft., swim 40 ft.
STR DEX CON INT WIS CHA
12 (+1) 14 (+2) 10 (+0) 2 (-4) 10 (+0) 4 (-3)
Senses passive Perception 10
Challenge 1/4 (50 XP)
Actions
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage.
`;

const TABLE = `## Flotsam

| d4 | Flotsam |
| --- | --- |
| 1-2 | An oar |
| 3 | A hat |
| 4 | A hen on a door |
`;

const DUNGEON = {
  version: '1.2.4',
  title: 'The Toll Cellar',
  story: 'Everything that was ever confiscated is down here.',
  rects: [
    { x: 0, y: 0, w: 3, h: 3 },
    { x: 3, y: 1, w: 1, h: 1 },
    { x: 4, y: 0, w: 3, h: 3 },
  ],
  doors: [{ x: 3, y: 1, dir: { x: 1, y: 0 }, type: 1 }],
  notes: [{ text: 'A shelf of left boots.', ref: '1', pos: { x: 1.5, y: 1.5 } }],
  columns: [],
  water: [],
};

/** One of each thing whose id an import hashes from its name. */
export const IMPORTED_FILES = [
  { file: 'The Ferry.md', text: ADVENTURE },
  { file: 'eel.txt', text: STAT_BLOCK },
  { file: 'Flotsam.md', text: TABLE },
  { file: 'cellar.json', text: JSON.stringify(DUNGEON) },
];
