import type { Term } from './terms';

export const WORDS: readonly Term[] = [
  ['One-sheet', 'A night on one page. Its lines start fights, roll checks and pay rewards.'],
  ['Prep read', 'The long version of a night, to read beforehand and not at the table.'],
  ['Read-aloud', 'Words to be spoken. One press puts them on the player screen.'],
  ['Roster', 'Who is in a planned fight, or who lives in a site and where they stand.'],
  ['Readiness', 'A list of what in the prep would trip you at the table.'],
  ['Rehearsal', 'A planned fight, played on a copy of the party. Nothing is kept.'],
  ['Fact', 'Something that the party can learn. Each way to learn it is a route.'],
  ['Thread', 'A debt, promise or quest that stays open from night to night.'],
  ['Canon', 'What is true of the world, and outlasts one night.'],
  ['Site', 'A dungeon, a house or a town, keyed room by room on a map.'],
  ['Curtain', 'Hides everything on the player screen until you lift it.'],
  ['Receipt', 'The ledger’s record of a reward: who got what, and why.'],
  ['Purse', 'Coin and items that belong to the whole party.'],
  ['Wrap-up', 'The end of a night: who came, what is still owed, and the recap’s draft.'],
  ['Save', 'A moment of play to return to. Play is stored as it happens, with or without one.'],
];

/** Each term is a roll that can be typed as it stands. */
export const DICE: readonly Term[] = [
  ['2d6+3', 'Dice and numbers, with + − × / and brackets. Division rounds down.'],
  ['d20+5 adv', 'The better of two d20. “dis” takes the worse.'],
  ['4d6kh3', 'Keep the highest three. Also kl, dh and dl.'],
  ['d6!', 'Add another die on the highest face.'],
  ['2d6r<3', 'Reroll ones and twos once. “rr” keeps rerolling.'],
  ['2d6min2', 'No die counts for less than 2. Also max.'],
  ['3d6x10', 'Multiply the roll.'],
  ['d%', 'A d100.'],
  ['d66', 'Two d6, read as tens and units.'],
  ['4dF', 'Fate dice.'],
  ['2-in-6', '1 if a d6 shows 2 or less, and otherwise 0.'],
  ['1d8+3 slashing', 'A label.'],
  ['d20 # the trap', 'A note.'],
];
