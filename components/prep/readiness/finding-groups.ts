import { roomTitle } from '@/lib/places/site';
import { placedIds } from '@/lib/prep/markdown';
import { pathTo } from '@/lib/prep/path-to';
import type { Finding } from '@/lib/prep/readiness/finding';
import { fightPageTitle, KIND_NAMES, titleOf } from '@/lib/prep/record-words';
import { recordsOfKind, type PrepRecord } from '@/lib/prep/records';
import { hasNpcPage } from '@/lib/prep/records/npc';
import type { SessionPrep } from '@/lib/prep/session-prep';

export interface FindingGroup {
  title: string;
  findings: { finding: Finding; path: string }[];
}

function hasOwnPage(record: PrepRecord): boolean {
  if (record.kind === 'fight') return record.pageOf !== null;
  return record.kind === 'npc'
    ? hasNpcPage(record)
    : ['canon', 'site', 'section', 'room'].includes(record.kind);
}

/** The page on which a record's mark stands. */
function pageOf(record: PrepRecord, { oneSheet, prepRead, records }: SessionPrep): PrepRecord {
  if (record.kind === 'session') return prepRead;
  if (record.kind === 'page' || hasOwnPage(record)) return record;
  return (
    [oneSheet, prepRead, ...recordsOfKind(records, 'room')].find(({ markdown }) =>
      placedIds(markdown).includes(record.id),
    ) ?? record
  );
}

function titleOfPage(page: PrepRecord, { records }: SessionPrep): string {
  if (page.kind === 'page') return page.role === 'one-sheet' ? 'One-sheet' : 'Prep read';
  if (page.kind === 'room') return roomTitle(page);
  if (!hasOwnPage(page)) return `${KIND_NAMES[page.kind]}s`;
  return page.kind === 'fight' ? fightPageTitle(page, records) : titleOf(page, records);
}

/** A night's findings by the page that shows them, each with the way there. */
export function groupByPage(findings: readonly Finding[], prep: SessionPrep): FindingGroup[] {
  const pages = new Map<PrepRecord, PrepRecord>();
  const groups = new Map<string, FindingGroup>(
    ['One-sheet', 'Prep read'].map((title) => [title, { title, findings: [] }]),
  );
  for (const finding of findings) {
    const record = prep.records.get(finding.recordId);
    if (!record) continue;
    const page = pages.get(record) ?? pageOf(record, prep);
    pages.set(record, page);
    const title = titleOfPage(page, prep);
    const group = groups.get(title) ?? { title, findings: [] };
    group.findings.push({
      finding,
      path: pathTo(page) + (record.kind === 'session' ? '#arc' : ''),
    });
    groups.set(title, group);
  }
  return [...groups.values()].filter((group) => group.findings.length > 0);
}
