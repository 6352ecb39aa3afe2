import { roomTitle } from '@/lib/places/site';
import { plainText } from './markdown/plain-text';
import { findRecord, type PrepIndex, type PrepRecord, type RecordKind } from './records';
import type { PlannedFight } from './records/planned-fight';
import type { RoomName } from './records/room';

/** What a GM calls each kind of record. */
export const KIND_NAMES: Record<RecordKind, string> = {
  session: 'Session',
  page: 'Page',
  scene: 'Scene',
  npc: 'NPC',
  check: 'Check',
  fight: 'Fight',
  reward: 'Reward',
  image: 'Image',
  rules: 'Challenge',
  creature: 'Creature',
  fact: 'Fact',
  thread: 'Thread',
  canon: 'Canon',
  recap: 'Recap',
  note: 'Note',
  book: 'Book',
  excerpt: 'From the atlas',
  site: 'Site',
  level: 'Level',
  section: 'Section',
  room: 'Room',
  group: 'Group',
  hoard: 'Hoard',
  trap: 'Trap',
  stocking: 'Stocking preview',
  randomTable: 'Random table',
};

const NOTE_TITLE_LENGTH = 60;

function ofSession(records: PrepIndex, sessionId: string, what: string): string {
  return `${findRecord(records, 'session', sessionId)?.name ?? 'A deleted session'} — ${what}`;
}

/** A fight page has no name of its own. */
export function fightPageTitle({ name, pageOf }: PlannedFight, records: PrepIndex): string {
  if (!pageOf || !records.has(pageOf.sessionId)) return name;
  const what = pageOf.number > 1 ? `the fight ${pageOf.number}` : 'the fight';
  return ofSession(records, pageOf.sessionId, what);
}

/** "NPC", or for a part of a site "Room · Rook Keep", since many sites have a room 3. */
export function hintOf(record: PrepRecord | RoomName, records: PrepIndex): string {
  const site = 'siteId' in record ? findRecord(records, 'site', record.siteId) : undefined;
  return site ? `${KIND_NAMES[record.kind]} · ${site.name}` : KIND_NAMES[record.kind];
}

/** A name for any record. `records` must hold the session of a page or a recap. */
export function titleOf(record: PrepRecord | RoomName, records: PrepIndex): string {
  if (record.kind === 'room') return roomTitle(record);
  if ('name' in record) return record.name;
  if (record.kind === 'stocking') return KIND_NAMES.stocking;
  if (record.kind === 'recap') return ofSession(records, record.sessionId, 'recap');
  if (record.kind === 'page') {
    const what = record.role === 'one-sheet' ? 'one-sheet' : 'prep read';
    return ofSession(records, record.sessionId, what);
  }
  const words = plainText(record.markdown, (id) => {
    const linked = records.get(id);
    return linked && 'name' in linked ? linked.name : '…';
  }).replace(/\s+/g, ' ');
  return words.length > NOTE_TITLE_LENGTH ? `${words.slice(0, NOTE_TITLE_LENGTH)}…` : words;
}
