import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { api } from '@/lib/client/api';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import type { ScreenLink } from '@/lib/formats/screen-link';

/** Often enough to see a TV arrive, and to count a code's minutes down. */
const POLL_MS = 2500;

interface ScreenLinkControls {
  link: ScreenLink | undefined;
  problem: string | undefined;
  getCode(): void;
  revoke(): void;
}

export function useScreenLink(): ScreenLinkControls {
  const address = `${useCampaign().api}/screen/link`;
  const queryKey = ['screen-link', address];
  const queries = useQueryClient();
  const { data: link, error } = useQuery({
    queryKey,
    queryFn: () => api<ScreenLink>(address),
    staleTime: 0,
    refetchInterval: POLL_MS,
  });
  const { mutate } = useMutation({
    mutationFn: (request: () => Promise<ScreenLink>) => request(),
    async onSuccess(changed) {
      await queries.cancelQueries({ queryKey });
      queries.setQueryData(queryKey, changed);
    },
    onError: ({ message }) => notify(message),
  });

  return {
    link,
    problem: error?.message,
    getCode: () => mutate(() => api(`${address}/code`, { method: 'POST' })),
    revoke: () =>
      mutate(() => api(address, { method: 'DELETE' }), {
        onSuccess: () => notify('The old link is closed. Give your players the new one.'),
      }),
  };
}
