// Orders in which treasure could earn its XP twice, or be lost without earning it.
import { expect, test } from 'vitest';
import { expectSoundTable } from '@/lib/engine/testing/invariants';
import { useTestDatabase } from '../testing';
import { openCampaign, REDO, UNDO } from '../testing/campaign';

useTestDatabase();

const HOME = { type: 'rules', command: { type: 'haul.home' } };

async function withHaul() {
  const tab = await openCampaign({ name: 'Rooks', ruleSet: 'whitebox' });
  await tab.send(
    { type: 'hero.add', name: 'Brann', sheet: { maxHp: 6 } },
    { type: 'ledger.gain', name: 'Ransom', prize: { coin: 3000 } },
  );
  return tab;
}

async function expectXp(tab, xp) {
  await tab.restart();
  expect(tab.state.party.holdings.find(({ kind }) => kind === 'xp')?.amount ?? 0).toBe(xp);
  expectSoundTable(tab.state, await tab.liveRows());
  if (xp > 0) expect(await tab.refusal(HOME)).toBe('There is no treasure to bring home.');
}

test('home, undo, redo, undo, home', async () => {
  const tab = await withHaul();
  await tab.send(HOME, UNDO);
  await expectXp(tab, 0);
  await tab.send(REDO);
  await expectXp(tab, 30);
  await tab.send(UNDO, HOME);
  await expectXp(tab, 30);
});

test('save, home, save, load the first, home, load the second', async () => {
  const tab = await withHaul();
  const before = await tab.save('1');
  await tab.send(HOME);
  const after = await tab.save('2');
  await tab.send(before);
  await expectXp(tab, 0);
  await tab.send(HOME);
  await expectXp(tab, 30);
  await tab.send(after);
  await expectXp(tab, 30);
});
