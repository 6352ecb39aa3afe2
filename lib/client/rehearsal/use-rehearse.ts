import { usePathname, useRouter } from 'next/navigation';
import { usePrepActions } from '../prep';
import { useCampaign } from '../use-campaign';
import { holdKeys } from './hold-keys';
import { clearShelf } from './tab-shelf';

/** Opens a new rehearsal of a planned fight, which leads back to this page when it is left. */
export function useRehearse(): (plannedId: string) => void {
  const { home, queue } = useCampaign();
  const { whenSaved } = usePrepActions();
  const router = useRouter();
  const from = usePathname().slice(home.length);

  return async (plannedId) => {
    holdKeys();
    // The party and the stat blocks are read from the server, which must have the latest of both.
    await whenSaved();
    await queue.inTurn(clearShelf);
    router.push(`${home}/rehearsal/${plannedId}?${new URLSearchParams({ from })}`);
  };
}
