import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import { AddCreaturesDialog } from '@/components/table/add-creatures-dialog';
import { Button, buttonLook } from '@/components/ui/button';
import { useSessionPrep } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTonight } from '@/lib/client/use-tonight';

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

/** An imported adventure opens on its prep read, where its proposals wait. */
export function ToTheAdventure(): ReactElement {
  const { home } = useCampaign();
  const prep = useSessionPrep(useTonight()?.id);
  const isImported = !!prep && prep.prepRead.imported.length > 0;
  const sheet = prep ? `${home}/sessions/${prep.session.id}` : home;
  return (
    <Link href={isImported ? `${sheet}/prep-read` : sheet} className={buttonLook('go')}>
      {isImported ? 'Open the adventure' : 'Open the one-sheet'}
    </Link>
  );
}
