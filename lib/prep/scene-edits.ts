// A scene stands on both of a session's pages, so each of these edits keeps the two in step.
import { changed, created, deleted, type Change } from './change';
import {
  appendToSlot,
  blocksOf,
  insertAt,
  parsePage,
  placement,
  READ_SLOTS,
  removeBlock,
  SHEET_SLOTS,
  sourceOf,
  swapBlocks,
  unplace,
  type Box,
  type Span,
} from './markdown';
import { findRecord, type PrepIndex } from './records';
import type { PrepPage } from './records/page';
import type { Scene } from './records/scene';
import type { SessionPrep } from './session-prep';

export type ScenePart = Span & { scene: Scene };

/** Each scene of a page with all that follows it, up to the next scene or slot. */
export function sceneParts(markdown: string, records: PrepIndex): ScenePart[] {
  return parsePage(markdown).flatMap(({ blocks }) => {
    const parts: ScenePart[] = [];
    for (const block of blocks) {
      const scene = block.type === 'placed' && findRecord(records, 'scene', block.id);
      const open = parts.at(-1);
      if (scene) parts.push({ scene, start: block.start, end: block.end, line: block.line });
      else if (open) open.end = block.end;
    }
    return parts;
  });
}

/** What a scene takes with it when it moves: its line on the one-sheet, its part in the prep read. */
export function sceneSpan(page: PrepPage, id: string, records: PrepIndex): Span | undefined {
  return page.role === 'one-sheet'
    ? blocksOf(page.markdown).find((block) => block.type === 'placed' && block.id === id)
    : sceneParts(page.markdown, records).find(({ scene }) => scene.id === id);
}

export interface NumberedBox {
  box: Box;
  /** Among all those of the prep read. */
  number: number;
}

/** The read-alouds in a scene's part of the prep read. */
export function boxesOfScene({ prepRead, records }: SessionPrep, id: string): NumberedBox[] {
  const part = sceneSpan(prepRead, id, records);
  if (!part) return [];
  return blocksOf(prepRead.markdown)
    .filter((block) => block.type === 'readAloud')
    .flatMap(({ box, start }, index) =>
      start >= part.start && start < part.end ? [{ box, number: index + 1 }] : [],
    );
}

/** Whether anything stands under a scene in the prep read. */
export function hasText({ prepRead, records }: SessionPrep, id: string): boolean {
  const part = sceneSpan(prepRead, id, records);
  return part !== undefined && sourceOf(prepRead.markdown, part) !== placement(id);
}

/** At the end of a scene's part. A scene that was taken off the prep read is put back there. */
export function addToScene({ prepRead, records }: SessionPrep, id: string, source: string): Change {
  const part = sceneSpan(prepRead, id, records);
  const markdown = part
    ? insertAt(prepRead.markdown, part.end, source)
    : appendToSlot(prepRead, READ_SLOTS.scenes, `${placement(id)}\n\n${source}`);
  return changed(prepRead, { markdown });
}

export function withoutScene(page: PrepPage, id: string, records: PrepIndex): string {
  const span = sceneSpan(page, id, records);
  return unplace(span ? removeBlock(page.markdown, span) : page.markdown, id);
}

function onBothPages(prep: SessionPrep, edit: (page: PrepPage) => string): Change[] {
  return [prep.oneSheet, prep.prepRead].map((page) => changed(page, { markdown: edit(page) }));
}

export function scenesSlotOf(page: PrepPage): string {
  return page.role === 'one-sheet' ? SHEET_SLOTS.scenes : READ_SLOTS.scenes;
}

/** At the end, unless `afterId` names the scene that it follows. */
export function placeScene(prep: SessionPrep, id: string, afterId?: string): Change[] {
  return onBothPages(prep, (page) => {
    const above = afterId && sceneSpan(page, afterId, prep.records);
    if (above) return insertAt(page.markdown, above.end, placement(id));
    return appendToSlot(page, scenesSlotOf(page), placement(id));
  });
}

export function addScene(prep: SessionPrep, scene: Scene, afterId?: string): Change[] {
  return [created(scene), ...placeScene(prep, scene.id, afterId)];
}

export function swapScenes(prep: SessionPrep, oneId: string, otherId: string): Change[] {
  return onBothPages(prep, (page) => {
    const [one, other] = [oneId, otherId].map((id) => sceneSpan(page, id, prep.records));
    return one && other ? swapBlocks(page.markdown, one, other) : page.markdown;
  });
}

export function deleteScene(prep: SessionPrep, scene: Scene): Change[] {
  const pages = onBothPages(prep, (page) => withoutScene(page, scene.id, prep.records));
  return [deleted(scene), ...pages];
}
