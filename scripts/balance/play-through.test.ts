import { expect, test } from 'vitest';
import { seededDice } from '@/lib/dice';
import { heroActor } from '@/lib/engine/actors';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { atlasOf } from '@/lib/rulesets/oddwater/atlas/atlas';
import { adventurers } from '@/lib/rulesets/oddwater/company';
import { STARTING_HEROES } from '@/lib/rulesets/oddwater/heroes';
import { OddwaterTable } from '@/lib/rulesets/oddwater/testing';
import { nextMove, openApproaches, playableHere } from '@/lib/rulesets/oddwater/testing/wander';
import { fightItOut } from './play-fight';

const POPULATED = atlasOf(new Map()).filter(({ status }) => status === 'populated');

/** Raises the fallen, buys what levels it can, and recovers. What it cannot afford is refused. */
function visitTown(table) {
  for (const { id: heroId } of table.state.party.heroes) {
    table.refuses({ type: 'resurrect', heroId });
    while (table.refuses({ type: 'buyLevel', heroId }) === null);
  }
  table.command({ type: 'recover' });
}

function needsTown(table) {
  const standing = adventurers(table).map((hero) => heroActor(table, hero));
  return standing.length < 4 || standing.some(({ vitals, maxHp }) => vitals.hp < maxHp * 0.75);
}

function fight(table, { spot }) {
  if (needsTown(table)) {
    table.command({ type: 'returnToTown' });
    visitTown(table);
    table.command({ type: 'resumeRun', bookId: spot.book });
  }
  table.command({ type: 'engage', spot });
  fightItOut(table);
  table.do({ type: 'fight.end' });
  // A lost fight owes nothing, and says so.
  table.refusal({ type: 'fight.pay', fightId: table.state.now.lastFightId });
}

function playThrough(table, bookId, branch) {
  visitTown(table);
  table.command({ type: 'setOut', bookId });
  const isFinished = () => table.state.runs.find(({ id }) => id === bookId).isFinished;

  for (let step = 0; step < 400 && !isFinished(); step++) {
    if (table.company.outIn === null) {
      visitTown(table);
      table.command({ type: 'resumeRun', bookId });
    }
    const [next] = playableHere(table);
    if (!next) table.command(nextMove(table, branch));
    else if (next.kind === 'combat') fight(table, next);
    else if (!next.challenge) table.command({ type: 'playOut', spot: next.spot });
    else {
      const approachId = openApproaches(table, next.challenge)[0]?.id;
      const [answer] = next.challenge.answers;
      table.command({ type: 'attemptAt', spot: next.spot, approachId, answer });
    }
  }
  expectSoundTable(table.state, table.history);
}

test.each([1, 2])(
  'the usual Company plays each populated book to its end, and opens Advanced (seed %i)',
  (seed) => {
    const table = new OddwaterTable();
    table.dice = seededDice(seed);
    for (const { name, sheet } of STARTING_HEROES.slice(0, 4)) {
      table.do({ type: 'hero.add', name, sheet });
    }
    const atAdvanced = { type: 'setOut', bookId: POPULATED[0].id, tier: 'advanced' };
    const levels = [];

    for (const { id } of POPULATED) {
      expect(table.refuses(atAdvanced)).toMatch(/^Advanced opens once Basic is complete/);
      playThrough(table, id, seed);
      expect(table.company.completed.at(-1)).toEqual({ book: id, tier: 'basic' });
      visitTown(table);
      levels.push(Math.max(...adventurers(table).map(({ sheet }) => sheet.level)));
    }

    expect(table.company.recruited).toEqual(['xov', 'juniper', 'holga', 'kobol']);
    // Each book pays enough to begin the next at the level that it is written for.
    POPULATED.slice(1).forEach(({ level }, before) => {
      expect(levels[before]).toBeGreaterThanOrEqual(level);
    });
    table.command(atAdvanced);
    expect(table.company.tier).toBe('advanced');
  },
  120_000,
);
