import type { PrepRecord } from './records';

/** Where a record is read, from the campaign's own address. */
export function pathTo(record: PrepRecord): string {
  switch (record.kind) {
    case 'session':
      return `/sessions/${record.id}`;
    case 'page':
      return `/sessions/${record.sessionId}${record.role === 'prep-read' ? '/prep-read' : ''}`;
    case 'recap':
      return `/sessions/${record.sessionId}/recap`;
    case 'npc':
      return `/npcs/${record.id}`;
    case 'canon':
      return `/canon/${record.id}`;
    case 'creature':
      return `/bestiary?creature=${record.id}`;
    case 'fight':
      return record.pageOf ? `/fights/${record.id}` : `/records/${record.id}`;
    case 'site':
      return `/places/${record.id}`;
    case 'level':
    case 'room':
      return `/places/${record.siteId}?${record.kind}=${record.id}`;
    case 'section':
      return `/places/${record.siteId}?view=sheet&section=${record.id}`;
    case 'group':
      return `/places/${record.siteId}?view=roster&group=${record.id}`;
    case 'hoard':
    case 'trap':
      return `/places/${record.siteId}?room=${record.roomId}`;
    case 'stocking':
      return `/places/${record.siteId}?view=stock&level=${record.levelId}`;
    case 'randomTable':
      return `/tables/${record.id}`;
    default:
      return `/records/${record.id}`;
  }
}
