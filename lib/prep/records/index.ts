import * as z from 'zod';
import type { SortedPrep } from '../sorted-prep';
import { bookRecordSchema, excerptSchema } from './book';
import { canonSchema } from './canon';
import { checkSchema } from './check';
import { creatureSchema } from './creature';
import { factSchema } from './fact';
import { groupSchema } from './group';
import { hoardSchema } from './hoard';
import { imageSchema } from './image';
import { noteSchema } from './note';
import { npcSchema } from './npc';
import { pageSchema } from './page';
import { plannedFightSchema } from './planned-fight';
import { randomTableSchema } from './random-table';
import { recapSchema } from './recap';
import { rewardSchema } from './reward';
import { roomSchema } from './room';
import { ruleRecordSchema } from './rule-record';
import { sceneSchema } from './scene';
import { sessionSchema } from './session';
import { levelSchema, sectionSchema, siteSchema } from './site';
import { stockingSchema } from './stocking';
import { threadSchema } from './thread';
import { trapSchema } from './trap';

export const recordSchema = z.discriminatedUnion('kind', [
  sessionSchema,
  pageSchema,
  sceneSchema,
  npcSchema,
  checkSchema,
  plannedFightSchema,
  rewardSchema,
  imageSchema,
  ruleRecordSchema,
  creatureSchema,
  factSchema,
  threadSchema,
  canonSchema,
  recapSchema,
  noteSchema,
  bookRecordSchema,
  excerptSchema,
  siteSchema,
  levelSchema,
  sectionSchema,
  roomSchema,
  groupSchema,
  hoardSchema,
  trapSchema,
  stockingSchema,
  randomTableSchema,
]);

export type PrepRecord = z.infer<typeof recordSchema>;
export type RecordKind = PrepRecord['kind'];
export type RecordOf<Kind extends RecordKind> = Extract<PrepRecord, { kind: Kind }>;

/** A record that holds long text in the page format. */
export type WrittenRecord = Extract<PrepRecord, { markdown: string }>;

export function isWritten(record: PrepRecord | null | undefined): record is WrittenRecord {
  return record != null && 'markdown' in record;
}

/** A campaign's prep by id, without what has been deleted. */
export type PrepIndex = ReadonlyMap<string, PrepRecord>;

export function findRecord<Kind extends RecordKind>(
  prep: PrepIndex,
  kind: Kind,
  id: string,
): RecordOf<Kind> | undefined {
  const record = prep.get(id);
  return record?.kind === kind ? (record as RecordOf<Kind>) : undefined;
}

export function recordsOfKind<Kind extends RecordKind>(
  prep: PrepIndex,
  kind: Kind,
): RecordOf<Kind>[] {
  const among = 'ofKind' in prep ? (prep as SortedPrep).ofKind(kind) : [...prep.values()];
  return among.filter((record): record is RecordOf<Kind> => record.kind === kind);
}
