import { ruleSetOf } from '@/lib/rulesets/registry';
import { storedSettings } from '../../campaigns/campaign-info';
import { db } from '../../database/database';
import { toHistoryRow } from '../../history/history-rows';
import { ERASED, storedFallout, storedRecord } from '../../prep/stored-record';
import { storedSummary } from '../../saves/list-saves';
import { storedShowing } from '../../screen/refresh-screen';
import { storedView } from '../../screen/stored-view';
import { parseCopies } from '../../table/document-copies';
import { storedValue } from '../../table/frozen-values';
import { toLogEntry } from '../../table/log-entries';
import { readDocument } from '../../table/stored-documents';

const one = (kind, format) => (text) => [{ kind, text, read: () => format.read(text) }];
const record = one('record', storedRecord);

function document(text, { key }) {
  return [{ kind: key.split(':')[0], text, read: () => readDocument(key, text).value }];
}

function copies(text) {
  const present = Object.entries(parseCopies(text)).filter(([, copy]) => copy !== null);
  return present.flatMap(([key, copy]) => document(copy, { key }));
}

function fallout(text) {
  storedFallout.read(text);
  return JSON.parse(text).data.flat().flatMap(record);
}

/** Each column that holds JSON, and the product's own way of reading what is in it. */
export const JSON_COLUMNS = {
  'Campaign.settings': one('settings', storedSettings),
  'PrepRecord.body': (text) => (text === ERASED ? [] : record(text)),
  'PrepRecord.fallout': fallout,
  'EarlierVersion.body': record,
  'TableDocument.body': document,
  'FrozenValue.body': one('frozen', storedValue),
  'UndoStep.copies': copies,
  'LogEntry.events': (text, row) => [{ kind: 'events', text, read: () => toLogEntry(row).events }],
  'HistoryRow.body': (text, row) => [{ kind: 'history', text, read: () => toHistoryRow(row).body }],
  'Save.summary': one('saveSummary', storedSummary),
  'Save.documents': copies,
  'Screen.showing': one('showing', storedShowing),
  'Screen.view': one('view', storedView),
};

/** Every piece of JSON in the open database, as `{ column, kind, rules, text, read }`. */
export async function storedThings() {
  const campaigns = await db().campaign.findMany();
  const rulesOf = new Map(campaigns.map((campaign) => [campaign.id, ruleSetOf(campaign)]));
  const things = [];
  for (const [column, thingsIn] of Object.entries(JSON_COLUMNS)) {
    const [model, field] = column.split('.');
    const rows = await db()[model[0].toLowerCase() + model.slice(1)].findMany();
    for (const row of rows.filter((each) => each[field] !== null)) {
      const rules = rulesOf.get(row.campaignId ?? row.tableId ?? row.id);
      things.push(...thingsIn(row[field], row).map((thing) => ({ ...thing, column, rules })));
    }
  }
  return things;
}
