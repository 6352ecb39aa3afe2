// The rules are reached only through this file, which is loaded when a report is first wanted.
import type { PrepStore } from '@/lib/client/prep/prep-store';
import type { Scope } from '@/lib/client/prep/saved-prep';
import {
  judgeBy,
  PassageIndex,
  recordsOfNight,
  type Evidence,
  type Finding,
} from '@/lib/prep/readiness';
import { recordsOfKind, type PrepIndex } from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import { referencesOf } from '@/lib/prep/references';
import { inOrderOfPlay } from '@/lib/prep/session-prep';

export interface Wanted extends Pick<Evidence, 'settings' | 'learnedIds'> {
  recordIds: string[];
  sessionIds: string[];
}

export interface Verdict {
  /** The prep as it was judged. */
  records: PrepIndex;
  byRecord: Map<string, Finding[]>;
  /** The records in each night's report, in order. */
  nights: Map<string, string[]>;
}

/** Without all of these, a rule would miss an answer, a tie or a passage's home. */
const WHOLE_KINDS: Scope[] = [
  'kind=session',
  'kind=fight',
  'kind=npc',
  'kind=fact',
  'kind=canon',
  'kind=recap',
];

const indexes = new WeakMap<PrepStore, PassageIndex>();

const isId = (id: string): boolean => idSchema.safeParse(id).success;

/** Each night in view and the one before it, from which a GM is likeliest to have copied. */
function nightsToRead(records: PrepIndex, { recordIds, sessionIds }: Wanted): Scope[] {
  const ofPages = recordIds.flatMap((id) => {
    const record = records.get(id);
    return record?.kind === 'page' ? [record.sessionId] : [];
  });
  const inView = new Set([...sessionIds, ...ofPages]);
  return inOrderOfPlay(recordsOfKind(records, 'session'))
    .filter(({ id }, index, all) => inView.has(id) || inView.has(all[index + 1]?.id ?? ''))
    .map(({ id }): Scope => `session=${id}`);
}

/** The rooms of a site that a night links are in that night's report. */
function roomsToRead(records: PrepIndex, { sessionIds }: Wanted): Scope[] {
  return sessionIds
    .flatMap((id) => recordsOfNight(records, id))
    .filter(({ kind }) => kind === 'site' || kind === 'level' || kind === 'section')
    .map(({ id }): Scope => `roomsOf=${id}`);
}

/** Reads what the rules need, the first time, and judges the prep as it then stands. */
export async function judgePrep(store: PrepStore, wanted: Wanted): Promise<Verdict> {
  const read = (scopes: Scope[]): Promise<unknown> =>
    Promise.all(scopes.map((scope) => store.saved.load(scope)));
  await read(WHOLE_KINDS);
  await read(nightsToRead(store.view.records, wanted));
  await read(roomsToRead(store.view.records, wanted));

  const { records, gone } = store.view;
  const passages = indexes.get(store) ?? new PassageIndex();
  indexes.set(store, passages);
  const evidence: Evidence = {
    records,
    settings: wanted.settings,
    learnedIds: wanted.learnedIds,
    isMissing: (id) => !records.has(id) && (gone.has(id) || !isId(id)),
    // A library creature was never saved as prep, and so has no revision.
    isMissingCreature: (id) => gone.has(id) && Boolean(store.saved.versions.get(id)?.revision),
    sparesImported: true,
  };
  const findingsOn = judgeBy(evidence, passages);
  const nights = new Map(
    wanted.sessionIds.map((id) => [id, recordsOfNight(records, id).map((record) => record.id)]),
  );
  const ids = new Set([...wanted.recordIds, ...[...nights.values()].flat()]);
  const judged = [...ids].flatMap((id) => records.get(id) ?? []);

  // Their arrival changes the prep, which has it judged again.
  const unread = judged.flatMap(referencesOf).filter((id) => !records.has(id) && isId(id));
  void store.saved.loadIds([...new Set(unread)]);
  return { records, nights, byRecord: new Map(judged.map((each) => [each.id, findingsOn(each)])) };
}
