import { findRecord, recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import { recapIdOf, type Recap } from '@/lib/prep/records/recap';
import { inOrderOfPlay } from '@/lib/prep/session-prep';
import { publicBlocks } from './public-text';
import type { PublicRecap, PublicScene } from './public-view';
import { inPages } from './text-pages';

type Published = NonNullable<Recap['published']>;

/** A recap goes from the players with its session, and comes back with it. */
export function publishedOf(prep: PrepIndex, sessionId: string): Published | null {
  if (!findRecord(prep, 'session', sessionId)) return null;
  return findRecord(prep, 'recap', recapIdOf(sessionId))?.published ?? null;
}

export function hasRecaps(prep: PrepIndex): boolean {
  return recordsOfKind(prep, 'session').some(({ id }) => publishedOf(prep, id));
}

/** The newest night first, whenever each was published. */
export function publicRecaps(prep: PrepIndex): PublicRecap[] {
  return inOrderOfPlay(recordsOfKind(prep, 'session'))
    .reverse()
    .flatMap(({ id }) => publishedOf(prep, id) ?? [])
    .map(({ title, markdown }) => ({ title, blocks: publicBlocks(markdown) }));
}

/** Publishing again may leave fewer pages, and then the last is shown. */
export function recapScene(prep: PrepIndex, sessionId: string, wanted: number): PublicScene | null {
  const published = publishedOf(prep, sessionId);
  if (!published) return null;
  const pages = inPages(publicBlocks(published.markdown));
  const page = Math.min(wanted, pages.length);
  const blocks = pages[page - 1] ?? [];
  return { kind: 'recap', title: published.title, blocks, page, pages: pages.length };
}
