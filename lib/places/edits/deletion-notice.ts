import { counted, listOf } from '@/lib/engine/words';
import type { Change } from '@/lib/prep/change';
import type { Site } from '../site';

/** Says what else changed when a room, a section or a level was deleted. */
export function deletionNotice(site: Site, name: string, changes: readonly Change[]): string {
  const gone = new Set(changes.filter(({ after }) => !after).map(({ id }) => id));
  const cut = site.ways.filter(({ from, to }) => to && gone.has(from.id) !== gone.has(to.id));
  const groups = changes.flatMap(({ after }) => (after?.kind === 'group' ? after.name : []));
  const contents = (['hoard', 'trap'] as const).flatMap((kind) => {
    const { length } = changes.filter(({ before }) => before?.kind === kind);
    return length > 0 ? counted(length, kind) : [];
  });
  return [
    `${name} is deleted${cut.length > 0 ? `, with ${counted(cut.length, 'exit')} to it` : ''}.`,
    contents.length > 0 && `It held ${listOf(contents)}.`,
    groups.length > 0 && `That changes the post or route of ${listOf(groups)}.`,
    'Undo brings it back.',
  ]
    .filter(Boolean)
    .join(' ');
}
