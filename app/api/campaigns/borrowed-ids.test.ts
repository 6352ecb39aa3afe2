import { beforeAll, describe, expect, test } from 'vitest';
import { session } from '@/lib/engine/testing';
import { SAVE_IS_GONE } from '@/lib/server/saves/slots';
import { useTestDatabase } from '@/lib/server/testing';
import { GRANT, openCampaign, readyCampaign } from '@/lib/server/testing/campaign';
import * as logRoute from './[campaignId]/table/log/route';
import * as prepRoute from './[campaignId]/prep/route';
import * as savesRoute from './[campaignId]/saves/route';
import * as screenRoute from './[campaignId]/screen/route';

useTestDatabase();

let owner;
let stranger;
let rows;

beforeAll(async () => {
  owner = await readyCampaign();
  await owner.prepare(session(1));
  await owner.send(GRANT, { type: 'dice.roll', notation: 'd20' });
  await owner.startAmbush();
  await owner.call(savesRoute.POST, { body: { id: 'bounty', slot: '1' } });
  stranger = await openCampaign();
  rows = await owner.everyRow();
});

describe("another campaign's ids are as good as missing", () => {
  test('in commands', async () => {
    const [heroId] = owner.heroIds;
    const [receipt] = await owner.history('reward:bounty');
    const gain = { type: 'ledger.gain', name: 'Loot', prize: { coin: 1 } };
    const refusals = [
      [{ type: 'save.load', saveId: 'bounty' }, SAVE_IS_GONE],
      [GRANT, 'That reward is no longer in the prep.'],
      [{ type: 'fight.start', plannedId: 'ambush' }, 'That fight is no longer in the prep.'],
      [{ type: 'fight.resume', fightId: owner.fight.id }, 'That fight has ended.'],
      [{ type: 'fight.pay', fightId: owner.fight.id }, 'There is no such fight.'],
      [{ type: 'hero.remove', heroId }, 'That hero is no longer in the party.'],
      [{ ...gain, coinTo: heroId }, 'That hero is no longer in the party.'],
      [{ ...gain, sessionId: 'night-1' }, 'That session is no longer in the prep.'],
      [{ type: 'fight.start', sessionId: 'night-1' }, 'That session is no longer in the prep.'],
      [
        { type: 'actor.damage', targetIds: owner.foeIds, amount: '1' },
        'That combatant has left the fight.',
      ],
      [
        { type: 'ledger.reverse', receiptId: receipt.id, topic: receipt.topic },
        'That entry is no longer in the ledger.',
      ],
    ];
    for (const [command, reason] of refusals) expect(await stranger.refusal(command)).toBe(reason);
  });

  test('in what is shown', async () => {
    const [receipt] = await owner.history('reward:bounty');
    const page = rows.records.find(({ kind }) => kind === 'page');
    for (const body of [
      { type: 'show', subject: { kind: 'reward', receiptId: receipt.id } },
      { type: 'show', subject: { kind: 'readAloud', pageId: page.id, blockId: 'door' } },
      { type: 'show', subject: { kind: 'image', imageId: 'bounty' } },
      { type: 'roll', revision: owner.revision - 1 },
    ]) {
      expect((await stranger.call(screenRoute.POST, { body })).status).toBe(404);
    }
  });

  test('in reads', async () => {
    const read = async ({ GET }, query) => (await stranger.call(GET, { query })).json();
    expect(await stranger.history('reward:bounty')).toEqual([]);
    expect(await read(logRoute, { fightId: owner.fight.id })).toEqual({ entries: [] });
    expect((await read(prepRoute, { ids: 'bounty' })).versions).toEqual([
      { id: 'bounty', revision: 0, record: null },
    ]);
  });
});
