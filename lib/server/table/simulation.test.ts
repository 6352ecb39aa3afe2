import { expect, test, vi } from 'vitest';
import { seededDice } from '@/lib/dice';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { randomCommand, randomPrep } from '@/lib/engine/testing/random-commands';
import { SHEET } from '@/lib/rulesets/fifth/testing';
import { useTestDatabase } from '../testing';
import { DISCARD, readyCampaign, REDO, UNDO } from '../testing/campaign';

vi.stubEnv('TABLEWRIGHT_DICE_SEED', 'server');
useTestDatabase();

const PROPS = {
  creatureIds: ['goblin', 'giant-spider'],
  sheet: SHEET,
  blow: (actorId, targetId) => ({ type: 'act', actorId, action: 0, targetIds: [targetId] }),
};

/** Stored fights have no order among themselves. */
function comparable({ fights, ...rest }) {
  return { ...rest, fights: Object.fromEntries(fights.map((fight) => [fight.id, fight])) };
}

/** Absences belong to the night, so a save from another does not bring them back. */
function whoeverCame({ party, ...rest }) {
  const heroes = party.heroes.map((hero) => ({ ...hero, absent: false }));
  return comparable({ ...rest, party: { ...party, heroes } });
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
    history = await tab.liveRows();
    expectSoundTable(tab.state, history);
    if (done % 10 > 0) continue;
    const { state } = tab;
    expect(comparable((await tab.restart()).state)).toEqual(comparable(state));
  }
  expect(done).toBeGreaterThan(60);

  while (tab.update.undo.position !== start.step) await tab.send(UNDO);
  expect([tab.state, await tab.liveRows()]).toEqual([start.state, []]);
});

test('every load brings back its moment exactly, whatever came between', async () => {
  const dice = seededDice('second thoughts');
  const tab = await readyCampaign();
  await tab.prepare(...randomPrep(PROPS));
  const start = { state: tab.state, step: tab.update.undo.position };
  const slots = new Map();
  let history = [];
  let returnPoint;
  let leaps = 0;

  async function save(slot) {
    returnPoint = { load: await tab.save(slot), state: tab.state, history };
    slots.set(slot, returnPoint);
  }

  async function goBack(command, to) {
    const { nights } = tab.state;
    await tab.send(command);
    if (tab.update.documents.length > 0) leaps += 1;
    expect(whoeverCame(tab.state)).toEqual(whoeverCame({ ...to.state, nights }));
    expect(await tab.liveRows()).toEqual(to.history);
    returnPoint = to;
  }

  async function play(command) {
    const isOutOfSteps = command === UNDO && tab.update.undo.position === start.step;
    if (!isOutOfSteps) await tab.attempt(command);
  }

  await save('quick');
  for (let step = 0; step < 200; step++) {
    const slot = ['quick', '1', '2', '3'][dice(4) - 1];
    const roll = dice(24);
    if (roll <= 3) await save(slot);
    else if (roll <= 5 && slots.has(slot)) await goBack(slots.get(slot).load, slots.get(slot));
    else if (roll === 6) await goBack(DISCARD, returnPoint);
    else await play([UNDO, UNDO, REDO][roll - 7] ?? randomCommand(tab.state, history, PROPS, dice));
    history = await tab.liveRows();
    expectSoundTable(tab.state, history);
    if (step % 25 === 0) await tab.restart();
  }
  expect(leaps).toBeGreaterThan(10);

  while (tab.update.undo.position !== start.step) await tab.send(UNDO);
  expect([tab.state, await tab.liveRows()]).toEqual([start.state, []]);
});
