import { expect } from 'vitest';
import * as csvRoute from '@/app/api/campaigns/[campaignId]/ledger/csv/route';
import * as fightsRoute from '@/app/api/campaigns/[campaignId]/ledger/fights/route';
import * as ledgerRoute from '@/app/api/campaigns/[campaignId]/ledger/route';
import * as tallyRoute from '@/app/api/campaigns/[campaignId]/ledger/tally/route';
import * as totalsRoute from '@/app/api/campaigns/[campaignId]/ledger/totals/route';
import * as trendRoute from '@/app/api/campaigns/[campaignId]/ledger/trend/route';
import * as ungrantedRoute from '@/app/api/campaigns/[campaignId]/ledger/ungranted/route';
import * as recapRoute from '@/app/api/campaigns/[campaignId]/recap-draft/route';
import * as previewRoute from '@/app/api/campaigns/[campaignId]/table/preview/route';
import { commandSchema } from '@/lib/engine/commands';
import { chooser } from '@/lib/engine/testing/chooser';
import { byAccount } from '@/lib/engine/testing/invariants';
import type { Game } from './game';
import { expectNoHiddenName } from './secrets';

const LEDGER = [ledgerRoute, csvRoute, fightsRoute, tallyRoute, trendRoute];

/** The pages that read the history must make sense of whatever play has left there. */
export async function readReports(game: Game) {
  const { pick } = chooser(game.dice);
  const { nights, party } = game.table.state;
  const sessionId = nights.sessionId ?? pick(nights.played)?.sessionId ?? 'night-1';
  game.trail.push(`read the ledger, and the recap of ${sessionId}`);
  await game.ask(pick(LEDGER).GET);
  await game.ask(ungrantedRoute.GET, { query: { before: sessionId } }, [200, 404]);

  const { totals } = (await game.ask(totalsRoute.GET)).body;
  expect(byAccount(totals), "the ledger's totals").toEqual(byAccount(party.holdings));

  const { markdown = '' } = (await game.ask(recapRoute.GET, { query: { sessionId } }, [200, 404]))
    .body;
  expectNoHiddenName(
    markdown,
    game.done.map(({ table }) => table),
  );
}

/** The checks after the step show that it has kept nothing. */
export async function preview(game: Game) {
  const command = game.nextCommand(game.table);
  game.trail.push(`preview ${JSON.stringify(command)}`);
  const { status } = await game.ask(previewRoute.POST, { body: { command } }, [200, 400]);
  expect(status === 200).toBe(commandSchema.safeParse(command).success);
}
