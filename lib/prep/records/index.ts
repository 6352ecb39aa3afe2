import { z } from 'zod';
import { checkSchema } from './check';
import { imageSchema } from './image';
import { npcSchema } from './npc';
import { pageSchema } from './page';
import { plannedFightSchema } from './planned-fight';
import { rewardSchema } from './reward';
import { ruleRecordSchema } from './rule-record';
import { sceneSchema } from './scene';
import { sessionSchema } from './session';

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
]);

export type PrepRecord = z.infer<typeof recordSchema>;
export type RecordKind = PrepRecord['kind'];
export type RecordOf<Kind extends RecordKind> = Extract<PrepRecord, { kind: Kind }>;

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
