import type { SiteState } from '@/lib/engine/state/site';
import { changed, created, type Change } from '@/lib/prep/change';
import type { Contents, Stocking } from '@/lib/prep/records/stocking';
import { addFeature } from '../../key/entry-edits';
import type { Site } from '../../site';
import { leavingOut, previewOf } from './preview';

/** An entry is only ever added to. */
function puttingIn(site: Site, { roomId, group, hoard, trap, dressing }: Contents): Change[] {
  const room = site.room(roomId);
  if (!room) return [];
  const placed = [group, hoard, trap].flatMap((record) => record ?? []);
  const changes = placed.map((record) => created({ ...record, siteId: room.siteId, roomId }));
  if (dressing.trim() === '') return changes;
  const markdown = addFeature(room.markdown, { name: '', seen: dressing, closer: '' });
  return [...changes, changed(room, { markdown })];
}

/**
 * Turns the preview into the level's own groups, hoards, traps and features, as one edit. Its rooms
 * are left out from then on, or stocking again would fill those that the dice had left empty.
 */
export function accepting(site: Site, state: SiteState, stocking: Stocking): Change[] {
  const preview = previewOf(site, state, stocking);
  const roomIds = preview.map(({ roomId }) => roomId);
  const accepted = new Set(roomIds);
  return [
    ...preview.flatMap((contents) => puttingIn(site, contents)),
    changed(stocking, {
      leftOut: leavingOut(stocking, roomIds, true).leftOut,
      preview: stocking.preview.filter(({ roomId, isLocked }) => isLocked && !accepted.has(roomId)),
    }),
  ];
}
