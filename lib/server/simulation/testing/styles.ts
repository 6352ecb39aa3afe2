import { everyoneWith } from '@/lib/engine/actors';
import { byTheRules, chooser } from '@/lib/engine/testing/chooser';
import { SHEET as FIFTH_SHEET } from '@/lib/rulesets/fifth/testing';
import * as fifth from '@/lib/rulesets/fifth/testing/random-play';
import { atlasOf } from '@/lib/rulesets/oddwater/atlas/atlas';
import { expeditionOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import { SHEET as ODDWATER_SHEET } from '@/lib/rulesets/oddwater/testing';
import { randomCuts, randomStep } from '@/lib/rulesets/oddwater/testing/random-expedition';
import * as oddwater from '@/lib/rulesets/oddwater/testing/random-play';
import { nextMove } from '@/lib/rulesets/oddwater/testing/wander';
import { SHEET as WHITEBOX_SHEET } from '@/lib/rulesets/whitebox/testing';
import * as whitebox from '@/lib/rulesets/whitebox/testing/random-play';

/** How one rule set is played at random. Each function is handed the game's `table`. */
export interface Style {
  sheet: unknown;
  /** Creatures that are fielded more often than the library's others. */
  favourites: string[];
  /** The rule set's own settings that are either on or off. */
  switches: string[];
  blow(table, actorId: string, targetId: string): unknown;
  /** Each gives one command. Play keeps to one pastime for a while, so as to get deep into it. */
  pastimes: ((table) => unknown)[];
  /** A record of the rule set's own to save in mid-play. */
  rewrite?(table): unknown;
  expectSound?(table): void;
}

function fifthDeed(table) {
  const { idFrom } = chooser(table.dice);
  const anyone = () => idFrom(everyoneWith(table, table.fight));
  return byTheRules(fifth.randomDeed(table, anyone(), anyone(), table.creatureIds));
}

const OUR_BOOKS = atlasOf(new Map()).filter(({ locations }) => locations.length > 0);

function bookInHand(table) {
  const { pick } = chooser(table.dice);
  const bookId = expeditionOf(table, table.prep)?.book.id ?? pick([...table.state.runs, {}]).id;
  return OUR_BOOKS.find(({ id }) => id === bookId) ?? pick(OUR_BOOKS);
}

function expedition(table) {
  const { pick, oneIn } = chooser(table.dice);
  const book = bookInHand(table);
  const isOut = expeditionOf(table, table.prep) !== undefined;
  if (!isOut && oneIn(2)) {
    return byTheRules({ type: pick(['setOut', 'resumeRun']), bookId: book.id, overrule: true });
  }
  if (isOut && oneIn(5)) return byTheRules({ ...nextMove(table), overrule: oneIn(2) });
  return randomStep(table, book, table.dice);
}

export const STYLES: Record<string, Style> = {
  fifth: {
    sheet: FIFTH_SHEET,
    favourites: ['adult-red-dragon', 'lich', 'mage', 'troll', 'zombie', 'wolf', 'giant-spider'],
    switches: ['groupInitiative', 'milestones'],
    blow: (table, ...ids) => fifth.randomDeed(table, ...ids, table.creatureIds),
    pastimes: [fifthDeed, (table) => fifth.randomRuling(table, table.creatureIds)],
    expectSound: fifth.expectSoundMagic,
  },
  oddwater: {
    sheet: ODDWATER_SHEET,
    favourites: [],
    switches: [],
    blow: (_table, actorId, targetId) => ({
      type: 'act',
      actorId,
      move: 'strike',
      targetIds: [targetId],
    }),
    pastimes: [
      (table) => oddwater.randomMove(table, table.dice),
      (table) => oddwater.randomErrand(table, table.dice),
      expedition,
      expedition,
    ],
    rewrite(table) {
      const book = bookInHand(table);
      const body = { ...book, ...randomCuts(book, table.dice) };
      return { kind: 'book', id: book.id, name: book.name, body: table.rules.check('book', body) };
    },
    expectSound: oddwater.expectSoundCompany,
  },
  whitebox: {
    sheet: WHITEBOX_SHEET,
    favourites: [],
    switches: ['criticals', 'cleaving'],
    blow: (_table, actorId, targetId) => ({
      type: 'combat.attack',
      actorId,
      targetIds: [targetId],
    }),
    pastimes: [
      (table) => whitebox.randomFightMove(table, table.dice, table.creatureIds),
      (table) => whitebox.randomErrand(table, table.dice),
    ],
  },
};
