import { ledgerCsv } from '@/lib/formats/ledger/csv';
import type { LedgerFilter } from '@/lib/formats/ledger/query';
import type { Campaign } from '../database/database';
import { backdropOf } from '../table/backdrop';
import { readAllEntries } from './read-entries';

export async function exportLedger(campaign: Campaign, filter: LedgerFilter): Promise<string> {
  const { prep, rules } = await backdropOf(campaign);
  const receipts = await readAllEntries(campaign.id, filter);
  return ledgerCsv(receipts, { prep, coins: rules.coins, filter });
}
