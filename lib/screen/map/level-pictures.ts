import { recordsOfKind, type PrepIndex } from '@/lib/prep/records';

const known = new WeakMap<PrepIndex, Set<string | null>>();

/** Such a picture goes to players in cut-outs alone, so that no stray click shows it whole. */
export function isLevelPicture(prep: PrepIndex, imageId: string): boolean {
  const ids =
    known.get(prep) ??
    new Set(recordsOfKind(prep, 'level').flatMap((level) => [level.imageId, level.playersImageId]));
  known.set(prep, ids);
  return ids.has(imageId);
}
