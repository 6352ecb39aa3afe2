import { changed, created, deleted, type Change } from './change';
import { carryExcerpts } from './excerpt-edits';
import {
  appendToSlot,
  linkedIds,
  placedIds,
  placement,
  SHEET_SLOTS,
  sourceOf,
  unplace,
} from './markdown';
import { findRecord, type PrepRecord, type RecordKind, type RecordOf } from './records';
import type { Excerpt } from './records/book';
import type { PrepPage } from './records/page';
import { recapIdOf } from './records/recap';
import type { Reward } from './records/reward';
import type { Scene } from './records/scene';
import { sceneParts, sceneSpan, scenesSlotOf, withoutScene } from './scene-edits';
import { idsOfSession, type SessionPrep } from './session-prep';

/** These are written for one night. An NPC, an image or a fight page belongs to the whole campaign. */
const KINDS_OF_ONE_NIGHT: readonly RecordKind[] = [
  'scene',
  'check',
  'fight',
  'reward',
  'rules',
  'excerpt',
];

export function isOfOneNight(record: PrepRecord): boolean {
  if (record.kind === 'fight' && record.pageOf) return false;
  return KINDS_OF_ONE_NIGHT.includes(record.kind);
}

/** Whether a read-aloud can cue it. A rule set may have checks of its own. */
export function isCheck(record: PrepRecord | undefined): record is RecordOf<'check' | 'rules'> {
  return record?.kind === 'check' || record?.kind === 'rules';
}

/** The one-sheet's in their order, and then any that only the prep read has. */
function placedInSession({ oneSheet, prepRead }: SessionPrep): string[] {
  return [...new Set([oneSheet, prepRead].flatMap(({ markdown }) => placedIds(markdown)))];
}

export function placedOfKind<Kind extends RecordKind>(
  prep: SessionPrep,
  kind: Kind,
): RecordOf<Kind>[] {
  return placedInSession(prep).flatMap((id) => findRecord(prep.records, kind, id) ?? []);
}

/** The night's own, and then those that stand only on the page of one of its fights. */
export function rewardsOfNight(prep: SessionPrep): RecordOf<'reward'>[] {
  const onFightPages = placedOfKind(prep, 'fight')
    .flatMap(({ markdown }) => placedIds(markdown))
    .flatMap((id) => findRecord(prep.records, 'reward', id) ?? []);
  return [...new Set([...placedOfKind(prep, 'reward'), ...onFightPages])];
}

/** The night's checks of either kind, in their order. */
export function placedChecks(prep: SessionPrep): RecordOf<'check' | 'rules'>[] {
  return placedInSession(prep)
    .map((id) => prep.records.get(id))
    .filter(isCheck);
}

/** Puts a record at the end of a slot of the one-sheet. */
export function placeLine({ oneSheet }: SessionPrep, slot: string, id: string): Change {
  return changed(oneSheet, { markdown: appendToSlot(oneSheet, slot, placement(id)) });
}

export function addLine(prep: SessionPrep, slot: string, record: PrepRecord): Change[] {
  return [created(record), placeLine(prep, slot, record.id)];
}

/**
 * Takes a record off a page, and deletes it unless something else of the night needs it. A check
 * is always kept, because carrying a scene forward shares its checks with another night.
 */
export function removeLine(prep: SessionPrep, page: PrepPage, record: PrepRecord): Change[] {
  const markdown = unplace(page.markdown, record.id);
  const left = new Map(prep.records).set(page.id, { ...page, markdown });
  const mayBeShared = !isOfOneNight(record) || isCheck(record);
  const isNeeded = mayBeShared || idsOfSession(left, prep.session.id).includes(record.id);
  return [changed(page, { markdown }), ...(isNeeded ? [] : [deleted(record)])];
}

/** `elsewhere` names the records that other sessions use, which stay. */
export function deleteSession(prep: SessionPrep, elsewhere: ReadonlySet<string>): Change[] {
  const own = placedInSession(prep)
    .flatMap((id) => prep.records.get(id) ?? [])
    .filter((record) => isOfOneNight(record) && !elsewhere.has(record.id));
  const recap = prep.records.get(recapIdOf(prep.session.id)) ?? [];
  return [prep.session, prep.oneSheet, prep.prepRead, recap, own].flat().map(deleted);
}

export interface Unused {
  scenes: Scene[];
  rewards: Reward[];
  excerpts: Excerpt[];
}

/** A scene has been used if it is ticked, or if its part of the prep read has a fight that was run. */
export function unusedScenes(
  prep: SessionPrep,
  tickedIds: readonly string[],
  foughtIds: readonly string[],
): Scene[] {
  const { markdown } = prep.prepRead;
  const fought = sceneParts(markdown, prep.records)
    .filter((part) => placedIds(sourceOf(markdown, part)).some((id) => foughtIds.includes(id)))
    .map(({ scene }) => scene.id);
  const used = new Set([...tickedIds, ...fought]);
  return placedOfKind(prep, 'scene').filter(({ id }) => !used.has(id));
}

/** The one-sheet's slot for each kind of record that has one. */
export const SLOT_OF_KIND: Partial<Record<RecordKind, string>> = {
  scene: SHEET_SLOTS.scenes,
  npc: SHEET_SLOTS.npcs,
  fight: SHEET_SLOTS.monsters,
  check: SHEET_SLOTS.numbers,
  rules: SHEET_SLOTS.numbers,
  reward: SHEET_SLOTS.rewards,
  excerpt: SHEET_SLOTS.scenes,
  site: SHEET_SLOTS.where,
  randomTable: SHEET_SLOTS.numbers,
};

/** What a scene's text needs on the one-sheet wherever it goes: its checks, NPCs and fights. */
function neededBy({ records, oneSheet }: SessionPrep, source: string): PrepRecord[] {
  const [onSheet, inScene] = [placedIds(oneSheet.markdown), placedIds(source)];
  const isNeeded = (record: PrepRecord): boolean =>
    isCheck(record) ||
    (record.kind === 'npc' && onSheet.includes(record.id)) ||
    (record.kind === 'fight' && inScene.includes(record.id));
  return linkedIds(source)
    .flatMap((id) => records.get(id) ?? [])
    .filter(isNeeded);
}

/** Moves scenes, with their text in the prep read, rewards and excerpts to another session. */
export function carryForward(
  from: SessionPrep,
  to: SessionPrep,
  unused: Unused,
  newId: () => string,
): Change[] {
  const { left, joined, changes } = carryExcerpts(from, to, unused.excerpts, newId);
  const [oldSheet, oldRead] = [{ ...from.oneSheet, markdown: left }, { ...from.prepRead }];
  const [newSheet, newRead] = [{ ...to.oneSheet, markdown: joined }, { ...to.prepRead }];

  function arrive(page: PrepPage, slot: string, id: string, source = placement(id)): void {
    // A scene's text is never dropped, even if the next night has that scene already.
    const isThere = placedIds(page.markdown).includes(id) && source === placement(id);
    if (!isThere) page.markdown = appendToSlot(page, slot, source);
  }

  for (const { id } of unused.scenes) {
    const span = sceneSpan(oldRead, id, from.records);
    const part = span ? sourceOf(oldRead.markdown, span) : placement(id);
    arrive(newSheet, scenesSlotOf(newSheet), id);
    arrive(newRead, scenesSlotOf(newRead), id, part);
    oldSheet.markdown = withoutScene(oldSheet, id, from.records);
    oldRead.markdown = withoutScene(oldRead, id, from.records);
    for (const needed of neededBy(from, part)) {
      arrive(newSheet, SLOT_OF_KIND[needed.kind] ?? SHEET_SLOTS.numbers, needed.id);
      const hasLeft = needed.kind === 'fight' && !placedIds(oldRead.markdown).includes(needed.id);
      if (hasLeft) oldSheet.markdown = unplace(oldSheet.markdown, needed.id);
    }
  }
  for (const { id } of unused.rewards) {
    arrive(newSheet, SHEET_SLOTS.rewards, id);
    oldSheet.markdown = unplace(oldSheet.markdown, id);
    oldRead.markdown = unplace(oldRead.markdown, id);
  }
  return [
    changed(from.oneSheet, oldSheet),
    changed(from.prepRead, oldRead),
    changed(to.oneSheet, newSheet),
    changed(to.prepRead, newRead),
    ...changes,
  ];
}
