import { useRouter } from 'next/navigation';
import { useCreateCampaign, type CampaignOrder } from '@/lib/client/use-campaign-list';

interface CampaignStarter {
  start: (order: CampaignOrder) => void;
  /** Stays true while the new campaign's page loads, so that a second press makes no twin. */
  isStarting: boolean;
  problem: string | undefined;
}

/** Creates a campaign and goes to it. */
export function useStartCampaign(): CampaignStarter {
  const router = useRouter();
  const create = useCreateCampaign();
  return {
    start: (order) =>
      create.mutate(order, { onSuccess: ({ id }) => router.push(`/campaigns/${id}`) }),
    isStarting: create.isPending || create.isSuccess,
    problem: create.error?.message,
  };
}
