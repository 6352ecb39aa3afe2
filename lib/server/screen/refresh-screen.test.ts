import { expect, onTestFinished, test } from 'vitest';
import { subscribe } from '../live/bus';
import { useTestDatabase } from '../testing';
import { AMBUSH, BOUNTY, readyCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

function listen(tab) {
  const notices = [];
  onTestFinished(subscribe('screen', tab.id, (notice) => notices.push(notice)));
  return notices;
}

test('changing only secrets sends nothing, and the sequence does not rise', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const targetIds = [tab.foeIds[0]];
  await tab.send({ type: 'actor.set', targetIds, changes: { alias: 'Shape', hp: 6 } });
  const { screen } = tab.update;
  const notices = listen(tab);

  await tab.send(
    { type: 'actor.set', targetIds, changes: { name: 'The mayor', ac: 3, hp: 4 } },
    { type: 'condition.add', targetIds: tab.heroIds, name: 'Cursed', secret: true },
    { type: 'dice.roll', notation: 'd20 # stealth' },
    { type: 'fight.add', creature: 'goblin', wave: { round: 5 } },
    { type: 'fight.add', creature: 'goblin', visibility: 'hidden', initiative: 18 },
    { type: 'fight.next' },
    UNDO,
    REDO,
  );
  await tab.send({ type: 'actor.damage', targetIds: tab.foeIds.slice(-1), amount: '9' });
  await tab.prepare({ ...AMBUSH, rule: 'The floor is a mimic' }, { ...BOUNTY, coin: 1 });
  expect([notices, (await tab.restart()).update.screen]).toEqual([[], screen]);

  await tab.send({ type: 'fight.next' });
  const snapshot = { sequence: screen.sequence + 1, view: tab.update.screen.view };
  const { token } = (await tab.everyRow()).screen;
  expect(notices).toEqual([{ type: 'view', token, snapshot }]);
});

test('a fight that starts behind the curtain sends nothing until the GM lifts it', async () => {
  const tab = await readyCampaign();
  await tab.screen({ type: 'curtain', down: true });
  const notices = listen(tab);
  await tab.startAmbush();
  expect(notices).toEqual([]);
  await tab.screen({ type: 'curtain', down: false });
  expect(notices.map(({ snapshot }) => snapshot.view.scene.kind)).toEqual(['fight']);
});

test('a shown roll gives its dice, and none of its labels', async () => {
  const tab = await readyCampaign();
  const notation = '2d1[venom] + 3 # the mayor bites';
  const { entry } = await tab.send({ type: 'dice.roll', notation, label: 'Vampire' });
  const { view } = await tab.screen({ type: 'roll', revision: entry.revision });
  const die = { sides: 1, value: 1, kept: true };
  expect(view.roll).toEqual({ count: 1, notation: '2d1+3', dice: [die, die], total: 5 });
});
