import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Command } from '@/lib/engine/commands';
import type { Preview } from '@/lib/formats/table-update';
import { api } from './api';
import { useCampaign } from './use-campaign';
import { useTablePart } from './use-table';

const NOTHING: Preview = { receipt: null, problem: null };

/** The receipt that a command would write, or why it would be refused. */
export function usePreview(command: Command | null): Preview {
  const campaign = useCampaign();
  const { data, error } = useQuery({
    queryKey: ['preview', campaign.id, command, useTablePart(({ revision }) => revision)],
    queryFn: ({ signal }) =>
      api<Preview>(`${campaign.api}/table/preview`, { body: { command }, signal }),
    enabled: command !== null,
    placeholderData: keepPreviousData,
    retry: false,
    // The reward that it reads may be edited before the next look.
    gcTime: 0,
  });
  if (command === null) return NOTHING;
  return error ? { receipt: null, problem: error.message } : (data ?? NOTHING);
}
