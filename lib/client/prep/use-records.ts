import { useEffect, useMemo } from 'react';
import { findSite, type Site } from '@/lib/places/site';
import {
  findRecord,
  recordsOfKind,
  type PrepIndex,
  type PrepRecord,
  type RecordKind,
  type RecordOf,
} from '@/lib/prep/records';
import { idSchema } from '@/lib/prep/records/fields';
import { backlinksTo } from '@/lib/prep/references';
import { findSessionPrep, idsOfSession, type SessionPrep } from '@/lib/prep/session-prep';
import type { BinnedNames } from '@/lib/prep/protocol';
import type { Scope } from './saved-prep';
import { usePrepStore, usePrepView } from './use-prep-store';

/** An id from the address bar or from a page may be anything at all. */
function isId(id: string | null | undefined): id is string {
  return idSchema.safeParse(id).success;
}

function useLoaded(scope: Scope | null): boolean {
  const store = usePrepStore();
  useEffect(() => void (scope && store.saved.load(scope)), [store, scope]);
  return usePrepView(({ loaded }) => scope === null || loaded.has(scope));
}

/** Undefined while it loads, and when there is no such record. */
export function useRecord<Kind extends RecordKind>(
  kind: Kind,
  id: string | null | undefined,
): RecordOf<Kind> | undefined {
  const store = usePrepStore();
  useEffect(() => void (isId(id) && store.saved.loadIds([id])), [store, id]);
  return usePrepView(({ records }) => (id ? findRecord(records, kind, id) : undefined));
}

/** Whatever an id names. Undefined while it loads, and null when it names nothing. */
export function useAnyRecord(id: string): PrepRecord | null | undefined {
  const store = usePrepStore();
  useEffect(() => void (isId(id) && store.saved.loadIds([id])), [store, id]);
  return usePrepView(
    ({ records, gone }) => records.get(id) ?? (gone.has(id) || !isId(id) ? null : undefined),
  );
}

/** What a deleted record was called, for as long as it is in the bin. */
export function useBinnedNames(id: string): BinnedNames | undefined {
  const { saved } = usePrepStore();
  return usePrepView(() => saved.versions.get(id)?.wasCalled);
}

/** All that this tab has read, which comes to include these ids. */
export function useRecordsWith(ids: readonly string[]): PrepIndex {
  const store = usePrepStore();
  const wanted = ids.filter(isId).join();
  useEffect(() => void (wanted && store.saved.loadIds(wanted.split(','))), [store, wanted]);
  return usePrepView((view) => view.records);
}

/** The records that link to this one. Undefined while they load. */
export function useBacklinks(id: string): PrepRecord[] | undefined {
  const isLoaded = useLoaded(isId(id) ? `linksTo=${id}` : null);
  const records = usePrepView((view) => view.records);
  return useMemo(() => (isLoaded ? backlinksTo(records, id) : undefined), [isLoaded, records, id]);
}

/** All of a kind, in no set order. Undefined while they load. */
export function useRecords<Kind extends RecordKind>(kind: Kind): RecordOf<Kind>[] | undefined {
  const isLoaded = useLoaded(`kind=${kind}`);
  const records = usePrepView((view) => view.records);
  return useMemo(() => {
    if (!isLoaded) return undefined;
    return recordsOfKind(records, kind);
  }, [isLoaded, records, kind]);
}

/** Undefined while it loads, and null when there is no such session. */
export function useSessionPrep(sessionId: string | undefined): SessionPrep | null | undefined {
  const store = usePrepStore();
  const id = isId(sessionId) ? sessionId : null;
  const isLoaded = useLoaded(id === null ? null : `session=${id}`);
  const records = usePrepView((view) => view.records);
  // An edit in another tab may place a record that this one has never read.
  useEffect(() => {
    if (id && isLoaded) void store.saved.loadIds(idsOfSession(records, id).filter(isId));
  }, [store, records, id, isLoaded]);
  return useMemo(() => {
    if (!isLoaded) return undefined;
    return (id && findSessionPrep(records, id)) || null;
  }, [records, id, isLoaded]);
}

/** Undefined while it loads, and null when there is no such site. */
export function useSite(siteId: string | undefined): Site | null | undefined {
  const id = isId(siteId) ? siteId : null;
  const isLoaded = useLoaded(id === null ? null : `site=${id}`);
  const records = usePrepView((view) => view.records);
  if (!isLoaded) return undefined;
  return (id && findSite(records, id)) || null;
}

/** Reads more prep at the moment that an action needs it, and gives all that is then known. */
export function usePrepLoader(): (...scopes: Scope[]) => Promise<PrepIndex> {
  const store = usePrepStore();
  return async (...scopes) => {
    await Promise.all(scopes.map((scope) => store.saved.load(scope)));
    return store.view.records;
  };
}
