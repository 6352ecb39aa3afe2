import { useRouter } from 'next/navigation';
import { useRef } from 'react';
import { useCreateCampaign, type CampaignOrder } from '@/lib/client/use-campaign-list';

interface CampaignStarter {
  /** `page` is where in the new campaign to land. */
  start: (order: CampaignOrder, page?: string) => void;
  /** Stays true while the new campaign's page loads, so that a second press makes no twin. */
  isStarting: boolean;
  problem: string | undefined;
}

/** Creates a campaign and goes to it. */
export function useStartCampaign(): CampaignStarter {
  const router = useRouter();
  const create = useCreateCampaign();
  // A second click can land before the button has been drawn as disabled.
  const hasStarted = useRef(false);

  function start(order: CampaignOrder, page = ''): void {
    if (hasStarted.current) return;
    hasStarted.current = true;
    create.mutate(order, {
      onSuccess: ({ id }) => router.push(`/campaigns/${id}${page}`),
      onError: () => void (hasStarted.current = false),
    });
  }

  return {
    start,
    isStarting: create.isPending || create.isSuccess,
    problem: create.error?.message,
  };
}
