import { commandSchema, type Command } from '@/lib/engine/commands';
import { arrivalIn, openingBalance } from '@/lib/engine/party/opening-balance';
import { sameName } from '@/lib/engine/words';
import type { CheckedImportRequest } from '@/lib/formats/import-request';
import type { Transaction } from '../database/database';
import { checkInput } from '../http/check-input';
import { isRequestError, RequestError } from '../http/request-error';
import type { Backdrop } from '../table/backdrop';
import { findLogRow, toLogEntry } from '../table/log-entries';
import { openTable } from '../table/open-table';
import { commit, type Committed } from '../table/run-command';

/**
 * Gives the ids of the heroes who arrive. Each command's id is made from the import's, so a retry
 * finds it in the log and does nothing.
 */
export async function changeParty(
  tx: Transaction,
  backdrop: Backdrop,
  { id: importId, heroes, leavingHeroIds }: CheckedImportRequest,
): Promise<string[]> {
  const heroIds: string[] = [];
  if (heroes.length + leavingHeroIds.length === 0) return heroIds;
  const campaignId = backdrop.campaign.id;
  let table = await openTable(tx, campaignId);

  async function send(suffix: string, sent: Command): Promise<Committed> {
    const command = checkInput(commandSchema, sent);
    const envelope = { id: importId + suffix, revision: table.revision, command, realDice: false };
    const committed = await commit(tx, backdrop, envelope);
    table = committed.table;
    return committed;
  }

  for (const [place, { xp, ...hero }] of heroes.entries()) {
    const earlier = await findLogRow(tx, campaignId, `${importId}h${place}`);
    if (earlier) {
      heroIds.push(arrivalIn(toLogEntry(earlier)) ?? '');
      continue;
    }
    if (table.state.party.heroes.some(({ name }) => sameName(name, hero.name))) {
      throw new RequestError(409, `${hero.name} is in the party already.`);
    }
    try {
      const { entry } = (await send(`h${place}`, { type: 'hero.add', ...hero })).reply;
      heroIds.push(arrivalIn(entry) ?? '');
      const { rules } = backdrop;
      const awardsXp = rules.awardsXp(backdrop.campaign.settings.rules);
      const opening = xp ?? (awardsXp ? rules.startingXp(rules.check('hero', hero.sheet)) : 0);
      const balance = openingBalance(entry, { xp: opening, coin: 0 });
      if (balance) await send(`x${place}`, balance);
    } catch (error) {
      if (!isRequestError(error)) throw error;
      throw new RequestError(error.status, `${hero.name}: ${error.message}`);
    }
  }

  for (const [place, heroId] of leavingHeroIds.entries()) {
    const isHere = table.state.party.heroes.some(({ id }) => id === heroId);
    const isDone = await findLogRow(tx, campaignId, `${importId}r${place}`);
    if (isHere && !isDone) await send(`r${place}`, { type: 'hero.remove', heroId });
  }
  return heroIds;
}
