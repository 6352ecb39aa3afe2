import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { AddCreaturesDialog } from '@/components/table/add-creatures-dialog';
import { Button } from '@/components/ui/button';
import { usePrepActions, useSessionPrep } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { isUnwritten } from '@/lib/prep/templates';

export function ToTheFight(): ReactElement {
  const [isAdding, setIsAdding] = useState(false);
  return (
    <>
      <Button tone="go" onClick={() => setIsAdding(true)}>
        Set up the fight
      </Button>
      {isAdding && <AddCreaturesDialog onClose={() => setIsAdding(false)} />}
    </>
  );
}

export function ToTheAdventure(): ReactElement {
  const { home } = useCampaign();
  const router = useRouter();
  const { remove, whenSaved } = usePrepActions();
  const prep = useSessionPrep(useTonight()?.id);
  const hasPlayed = useTablePart(({ table }) => table.state.nights.played.length > 0);

  /** The adventure is to be the first session, and would go behind a blank one. */
  async function goOn(): Promise<void> {
    if (prep && !hasPlayed && [prep.oneSheet, prep.prepRead].every(isUnwritten))
      remove(prep.session);
    await whenSaved();
    router.push(`${home}/import`);
  }

  return (
    <Button tone="go" onClick={goOn}>
      Bring the adventure
    </Button>
  );
}
