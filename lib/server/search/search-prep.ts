import type MiniSearch from 'minisearch';
import type { SearchHit } from '@/lib/formats/search';
import type { Steps } from '@/lib/formats/steps';
import type { SitePart } from '@/lib/places/site';
import { proseOfBook } from '@/lib/prep/book-text';
import { NO_NAMES, type NameOf } from '@/lib/prep/markdown/plain-text';
import { pathTo } from '@/lib/prep/path-to';
import { fieldTexts, pageText, valueText } from '@/lib/prep/record-text';
import { hintOf, titleOf } from '@/lib/prep/record-words';
import type { PrepIndex, PrepRecord } from '@/lib/prep/records';
import type { SiteRecord } from '@/lib/prep/records/site';
import { namesIn } from '@/lib/prep/session-prep';
import { inTurns } from '../campaigns/take-turns';
import { sharedCache } from '../one-per-process';
import { excerptOf } from './excerpt';
import { matchesIn, newTextIndex, type Searchable } from './text-index';

const MAX_INDEXED_CAMPAIGNS = 8;

/** Choices from a list, which every record of a kind would match. */
const UNSEARCHED = new Set(['name', 'xpMode', 'owedBy', 'published']);

interface PrepSearch {
  index: MiniSearch<Searchable>;
  indexed: Map<string, PrepRecord>;
}

/** Only what the GM wrote. Nearly every room has a door, and "door" should not find them all. */
function proseOfPlace(record: SitePart | SiteRecord, nameOf: NameOf): string[] {
  switch (record.kind) {
    case 'site':
      return [record.alias, pageText(record.markdown, nameOf)];
    case 'level':
      return [record.stakes];
    case 'stocking':
      return [];
    case 'hoard':
      return [record.note, ...record.lines.map(({ name }) => name)];
    case 'trap':
      return [record.note, record.builder, record.avoidance];
    case 'section':
      return [
        pageText(record.markdown, nameOf),
        record.danger.impulse,
        ...record.danger.portents.map(({ text }) => text),
        record.danger.doom,
      ];
    case 'room':
      return [pageText(record.markdown, nameOf), ...record.exits.map(({ note }) => note)];
    case 'group':
      return [
        record.note,
        ...record.members.flatMap(({ name, creatureId, alias, tactics }) => [
          name || valueText('creatureId', creatureId, nameOf),
          alias,
          tactics,
        ]),
      ];
  }
}

/** A bare number is a roll to the command bar, so a key is also found as "room 12". */
function soughtAs(record: PrepRecord): string {
  if (record.kind === 'room') return `Room ${record.key} ${record.name}`;
  return 'name' in record ? record.name : '';
}

function textOf(record: PrepRecord, nameOf: NameOf): string {
  if (record.kind === 'book') return proseOfBook(record.body);
  if (record.kind === 'randomTable') {
    return [record.note, ...record.rows.map(({ text }) => text)].join('\n');
  }
  if ('siteId' in record || record.kind === 'site') return proseOfPlace(record, nameOf).join('\n');
  return fieldTexts(record, nameOf)
    .filter(({ field }) => !UNSEARCHED.has(field))
    .map(({ text }) => text)
    .join('\n');
}

/** Only the records that have changed are read again. Links are left out, so renaming stales nothing. */
function* upToDate(campaignId: string, records: PrepIndex): Steps<MiniSearch<Searchable>> {
  const searches = sharedCache('prep-searches', () => new Map<string, PrepSearch>());
  const search = searches.get(campaignId) ?? { index: newTextIndex(), indexed: new Map() };
  searches.delete(campaignId);
  searches.set(campaignId, search);
  for (const id of [...searches.keys()].slice(0, -MAX_INDEXED_CAMPAIGNS)) searches.delete(id);

  const { index, indexed } = search;
  for (const [id, record] of indexed) {
    if (records.get(id) === record) continue;
    index.discard(id);
    indexed.delete(id);
  }
  for (const [id, record] of records) {
    if (indexed.has(id)) continue;
    index.add({ id, name: soughtAs(record), text: textOf(record, NO_NAMES) });
    indexed.set(id, record);
    // After an import there may be thousands, and a fight must not wait for them.
    yield indexed.size / records.size;
  }
  return index;
}

export async function searchPrep(
  campaignId: string,
  records: PrepIndex,
  query: string,
  most: number,
): Promise<SearchHit[]> {
  const matches = matchesIn(await inTurns(upToDate(campaignId, records)), query).slice(0, most);
  return matches.flatMap(({ id, isByName, terms }): SearchHit[] => {
    const record = records.get(id);
    if (!record) return [];
    const excerpt = isByName ? '' : excerptOf(textOf(record, namesIn(records, '')), terms);
    const [title, hint] = [titleOf(record, records), hintOf(record, records)];
    return [{ type: 'record', id, kind: record.kind, path: pathTo(record), title, hint, excerpt }];
  });
}
