import { afterEach, describe, expect, it, vi } from 'vitest';
import * as codeRoute from '@/app/api/campaigns/[campaignId]/screen/link/code/route';
import * as linkRoute from '@/app/api/campaigns/[campaignId]/screen/link/route';
import { callRoute, makeGm, useTestDatabase } from '../testing';
import { openCampaign } from '../testing/campaign';
import { redeemCode } from './tv-code';

useTestDatabase();

afterEach(() => vi.useRealTimers());

const WRONG = 'That code is wrong or has expired.';

async function campaignWithCode() {
  const tab = await openCampaign();
  const link = await (await tab.call(codeRoute.POST, { method: 'POST' })).json();
  return { tab, link, letters: link.code.letters as string };
}

describe('the player link', () => {
  it('uses the address by which the GM came, and a long token', async () => {
    const tab = await openCampaign();
    expect(await (await tab.call(linkRoute.GET)).json()).toEqual({
      origin: 'http://gm-laptop.local:3000',
      isReachable: true,
      path: expect.stringMatching(/^\/screen\/[\w-]{32}$/),
      code: null,
      watching: 0,
    });
  });

  it('cannot be read or changed by anyone but its GM', async () => {
    const { tab, link, letters } = await campaignWithCode();
    const stranger = await makeGm();
    for (const [method, handler] of Object.entries({ ...linkRoute, ...codeRoute })) {
      const options = { method, params: { campaignId: tab.id } };
      expect((await callRoute(handler, null, options)).status).toBe(401);
      expect((await callRoute(handler, stranger, options)).status).toBe(404);
    }
    expect(await redeemCode(letters, 'tv')).toBe(link.path);
  });
});

describe('a TV code', () => {
  it('opens the link in any case or spacing, as often as there are devices', async () => {
    const { link, letters } = await campaignWithCode();
    const typed = ` ${letters.slice(0, 3).toLowerCase()}-${letters.slice(3)} `;
    for (let device = 0; device < 12; device++) {
      expect(await redeemCode(typed, 'one router')).toBe(link.path);
    }
  });

  it('expires after ten minutes', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { tab, link, letters } = await campaignWithCode();
    expect(link.code.secondsLeft).toBe(600);
    vi.advanceTimersByTime(599_000);
    expect(await redeemCode(letters, 'tv')).toBe(link.path);
    vi.advanceTimersByTime(1000);
    await expect(redeemCode(letters, 'tv')).rejects.toThrow(WRONG);
    expect((await (await tab.call(linkRoute.GET)).json()).code).toBeNull();
  });

  it('ends with the link, so that it cannot lead to the next one', async () => {
    const { tab, letters } = await campaignWithCode();
    await tab.call(linkRoute.DELETE, { method: 'DELETE' });
    await expect(redeemCode(letters, 'tv')).rejects.toThrow(WRONG);
  });

  it('shuts out a device after ten wrong tries, and no other', async () => {
    const { link, letters } = await campaignWithCode();
    for (const guess of ['', '\0', '???', ...'ABCDEFG']) {
      await expect(redeemCode(guess, 'guesser')).rejects.toThrow(WRONG);
    }
    await expect(redeemCode(letters, 'guesser')).rejects.toThrow('Try again in 5 minutes.');
    expect(await redeemCode(letters, 'tv')).toBe(link.path);
  });
});
