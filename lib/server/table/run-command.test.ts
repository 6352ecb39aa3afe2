import { expect, test, vi } from 'vitest';
import { session } from '@/lib/engine/testing';
import { libraryOf } from '../library';
import { useTestDatabase } from '../testing';
import { AMBUSH, GRANT, readyCampaign, REDO, UNDO } from '../testing/campaign';
import { listenToStatements } from '../testing/statements';

useTestDatabase();

const LOOT = { type: 'ledger.gain', name: 'Loot', prize: { coin: 5 } };
const statuses = (responses) => responses.map(({ status }) => status).sort();

test('a retry, even at the same moment, gets the same dice and is done once', async () => {
  const tab = await readyCampaign();
  const envelope = tab.envelope({ type: 'fight.start', plannedId: 'ambush' });
  const [first, second] = await Promise.all([tab.deliver(envelope), tab.deliver(envelope)]);
  expect(second.entry).toEqual(first.entry);
  expect((await tab.reload()).revision).toBe(envelope.revision + 1);
});

test('a retry of something since undone does not do it again', async () => {
  const tab = await readyCampaign();
  const envelope = tab.envelope(LOOT);
  await tab.deliver(envelope);
  await tab.send(UNDO);
  await tab.deliver({ ...envelope, revision: tab.revision });
  expect(tab.purse).toBe(0);
});

test('another command under a used id is an error', async () => {
  const tab = await readyCampaign();
  const { entry } = await tab.send(LOOT);
  const response = await tab.post({ ...tab.envelope(GRANT), id: entry.commandId });
  expect([response.status, await response.json()]).toEqual([
    400,
    { error: 'Another command was already sent under that id.' },
  ]);
  expect((await tab.reload()).purse).toBe(5);
});

test('a stale revision gets 409 and the fresh table', async () => {
  const tab = await readyCampaign();
  const other = await tab.another();
  await other.send(LOOT);
  const response = await tab.post(tab.envelope(GRANT));
  expect(response.status).toBe(409);
  expect((await response.json()).update).toEqual((await other.reload()).update);
  expect(other.purse).toBe(5);
});

test('of two tabs that grant at once, one pays', async () => {
  const tab = await readyCampaign();
  const tabs = [tab, await tab.another()];
  const responses = await Promise.all(tabs.map((each) => each.post(each.envelope(GRANT))));
  expect(statuses(responses)).toEqual([200, 409]);
  expect((await tab.reload()).purse).toBe(1000);
});

test('a refusal changes nothing, even one that comes half way through', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  await tab.send(LOOT, UNDO);
  const rows = await tab.everyRow();
  const targetIds = [tab.heroIds[0], tab.foeIds[0]];
  expect(await tab.refusal({ type: 'actor.set', targetIds, changes: { hp: 10 } })).toBe(
    'Goblin A can have 7 HP at most. Raise the maximum first.',
  );
  expect((await tab.post(tab.envelope({ type: 'fight.win' }))).status).toBe(400);
  expect(await tab.everyRow()).toEqual(rows);
  expect((await tab.reload()).state.party.heroes[0].vitals.hp).toBe(20);
});

test('a later edit of the library or the prep does not reach a running fight', async () => {
  const tab = await readyCampaign();
  await tab.startAmbush();
  const { fight, foeIds } = tab;
  const goblin = libraryOf('fifth').creature('goblin');
  const library = vi.spyOn(libraryOf('fifth'), 'creature').mockReturnValue({ ...goblin, xp: 9000 });
  await tab.prepare({ ...AMBUSH, name: 'Picnic', roster: [] });

  expect((await tab.restart()).fight).toEqual(fight);
  await tab.send(
    { type: 'actor.damage', targetIds: foeIds, amount: '7' },
    { type: 'fight.pay', fightId: fight.id },
  );
  library.mockRestore();
  expect(tab.xp).toEqual([75, 75]);
});

test('a command writes, and sends back, only the documents that it changed', async () => {
  const statementsOf = await listenToStatements();
  const tab = await readyCampaign();
  await tab.startAmbush();
  const fightKey = `fight:${tab.fight.id}`;

  for (const [command, keys] of [
    [{ type: 'fight.next' }, [fightKey]],
    [{ type: 'condition.add', targetIds: tab.heroIds, name: 'Prone' }, ['party']],
    [UNDO, ['party']],
    [LOOT, ['now', 'party']],
    [{ type: 'actor.set', targetIds: [tab.heroIds[0]], changes: { initiative: 20 } }, []],
  ]) {
    const statements = await statementsOf(() => tab.send(command));
    expect(tab.update.documents.map(({ key }) => key)).toEqual(keys);
    expect(statements.filter((sql) => sql.includes('TableDocument'))).toHaveLength(keys.length);
  }
});

test('a command sends the same queries in a long campaign as in a new one', async () => {
  const statementsOf = await listenToStatements();
  const [fresh, long] = [await readyCampaign(), await readyCampaign()];
  // A fight notes its moment for the recap only during a night, so both tables are in one.
  await fresh.prepare(session(1));
  await fresh.send({ type: 'session.start', sessionId: 'night-1' });
  for (let number = 1; number <= 6; number++) {
    await long.prepare(session(number));
    await long.send({ type: 'session.start', sessionId: `night-${number}` }, LOOT, UNDO, LOOT);
    await long.startAmbush();
    await long.send({ type: 'fight.end' });
  }

  async function playFight(tab) {
    await tab.send(LOOT);
    const start = await statementsOf(() => tab.startAmbush());
    const rest = await statementsOf(() =>
      tab.send(
        { type: 'actor.damage', targetIds: tab.foeIds, amount: '7' },
        { type: 'fight.next' },
        { type: 'fight.end' },
        { type: 'fight.pay', fightId: tab.fight.id },
        GRANT,
        UNDO,
        REDO,
      ),
    );
    return [...start, ...rest];
  }
  const statements = await playFight(fresh);
  expect(statements.filter((sql) => sql === 'COMMIT')).toHaveLength(8);
  expect(await playFight(long)).toEqual(statements);
});
