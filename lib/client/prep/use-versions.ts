import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { EarlierVersion, VersionInfo } from '@/lib/prep/recovery/earlier-versions';
import { api } from '../api';
import { useCampaign } from '../use-campaign';
import { usePrepActions } from './use-prep-actions';

/** Newest first. */
export function useVersions(recordId: string): UseQueryResult<VersionInfo[]> {
  const path = `${useCampaign().api}/prep/versions?id=${recordId}`;
  const { whenSaved } = usePrepActions();
  async function read(): Promise<VersionInfo[]> {
    await whenSaved();
    return (await api<{ versions: VersionInfo[] }>(path)).versions.toReversed();
  }
  return useQuery({ queryKey: [path], queryFn: read, gcTime: 0 });
}

export function useVersion(recordId: string, revision: number): UseQueryResult<EarlierVersion> {
  const path = `${useCampaign().api}/prep/versions?id=${recordId}&revision=${revision}`;
  return useQuery({
    queryKey: [path],
    queryFn: () => api<EarlierVersion>(path),
    staleTime: Infinity,
  });
}
