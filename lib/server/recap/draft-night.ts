import { draftRecap } from '@/lib/prep/recap/draft-recap';
import { kindsAmong } from '@/lib/prep/recap/fight-words';
import { findRecord } from '@/lib/prep/records';
import { transaction, type Campaign } from '../database/database';
import { RequestError } from '../http';
import { wholeHistory } from '../ledger/whole-history';
import { libraryOf } from '../library';
import { backdropOf } from '../table/backdrop';
import { asTable, openTable } from '../table/open-table';

/** A fresh draft of a night's recap. Nothing is stored. */
export async function draftNight(campaign: Campaign, sessionId: string): Promise<string> {
  const { rules, prep } = await backdropOf(campaign);
  if (!findRecord(prep, 'session', sessionId)) {
    throw new RequestError(404, 'That session is no longer in the prep.');
  }
  const table = asTable(await transaction((tx) => openTable(tx, campaign.id)), rules);
  // A fight may have begun on an earlier night, and a reward be taken back on a later one.
  const history = [
    ...(await wholeHistory(campaign.id, 'moment')),
    ...(await wholeHistory(campaign.id, 'receipt')),
  ];
  const { creatures } = libraryOf(campaign.ruleSet);
  const kinds = kindsAmong(creatures.map((block) => rules.describeCreature(block)));
  return draftRecap({ sessionId, table, prep, history, kinds });
}
