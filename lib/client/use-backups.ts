import {
  useMutation,
  useQuery,
  useQueryClient,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import {
  MAX_UPLOAD_BYTES,
  UPLOAD_TOO_LARGE,
  type Backup,
  type BackupList,
} from '@/lib/formats/backups';
import { api } from './api';

const ROUTE = '/api/backups';
const KEY = ['backups'];

/** The server makes backups unasked, and no stream tells of them. */
const REFRESH_MS = 30_000;

export function backupAddress({ name }: Backup): string {
  return `${ROUTE}/${name}`;
}

export function useBackups(): UseQueryResult<BackupList> {
  return useQuery({
    queryKey: KEY,
    queryFn: () => api<BackupList>(ROUTE),
    refetchInterval: REFRESH_MS,
  });
}

export function useBackUpNow(): UseMutationResult<Backup, Error, void> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: () => api<Backup>(ROUTE, { method: 'POST' }),
    onSuccess: () => client.invalidateQueries({ queryKey: KEY }),
  });
}

export function useDeleteBackup(): UseMutationResult<void, Error, Backup> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (backup) => api(backupAddress(backup), { method: 'DELETE' }),
    onSettled: () => client.invalidateQueries({ queryKey: KEY }),
  });
}

async function restore(from: Backup | File): Promise<void> {
  if (!(from instanceof File)) return api(`${backupAddress(from)}/restore`, { method: 'POST' });
  // A browser that is refused in mid-upload reports only a broken connection.
  if (from.size > MAX_UPLOAD_BYTES) throw new Error(UPLOAD_TOO_LARGE);
  return api(`${ROUTE}/restore`, { body: from });
}

export function useRestore(): UseMutationResult<void, Error, Backup | File> {
  return useMutation({ mutationFn: restore, onSuccess: () => window.location.reload() });
}
