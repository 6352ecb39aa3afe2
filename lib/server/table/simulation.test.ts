import { expect, test, vi } from 'vitest';
import { seededDice } from '@/lib/dice';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { randomCommand, randomPrep } from '@/lib/engine/testing/random-commands';
import { SHEET } from '@/lib/rulesets/fifth/testing';
import { db } from '../database/database';
import { IS_LIVE, toHistoryRow } from '../history/history-rows';
import { useTestDatabase } from '../testing';
import { readyCampaign, REDO, UNDO } from '../testing/campaign';

vi.stubEnv('TABLEWRIGHT_DICE_SEED', 'server');
useTestDatabase();

const PROPS = {
  creatureIds: ['goblin', 'giant-spider'],
  sheet: SHEET,
  blow: (actorId, targetId) => ({ type: 'act', actorId, action: 0, targetIds: [targetId] }),
};

async function liveRows(tableId) {
  const where = { tableId, ...IS_LIVE };
  return (await db().historyRow.findMany({ where, orderBy: { depth: 'asc' } })).map(toHistoryRow);
}

/** Stored fights have no order among themselves. */
function comparable({ fights, ...rest }) {
  return { ...rest, fights: Object.fromEntries(fights.map((fight) => [fight.id, fight])) };
}

test('random play with undo and redo stays sound, and can all be undone', async () => {
  const dice = seededDice('a long night');
  const tab = await readyCampaign();
  await tab.prepare(...randomPrep(PROPS));
  const start = { state: tab.state, step: tab.update.undo.position };
  let history = [];
  let done = 0;

  for (let step = 0; step < 120; step++) {
    const command =
      [UNDO, UNDO, REDO][dice(15) - 1] ?? randomCommand(tab.state, history, PROPS, dice);
    const isOutOfSteps = command === UNDO && tab.update.undo.position === start.step;
    if (isOutOfSteps || !(await tab.attempt(command))) continue;
    done += 1;
    history = await liveRows(tab.id);
    expectSoundTable(tab.state, history);
    if (done % 10 > 0) continue;
    const { state } = tab;
    expect(comparable((await tab.restart()).state)).toEqual(comparable(state));
  }
  expect(done).toBeGreaterThan(60);

  while (tab.update.undo.position !== start.step) await tab.send(UNDO);
  expect([tab.state, await liveRows(tab.id)]).toEqual([start.state, []]);
});
