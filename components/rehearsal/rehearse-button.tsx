'use client';

import { Drama } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useRehearse } from '@/lib/client/rehearsal/use-rehearse';

export function RehearseButton({ plannedId }: { plannedId: string }): ReactElement {
  const rehearse = useRehearse();
  return (
    <Button
      tone="quiet"
      icon={Drama}
      title="Try this fight on a copy of the party"
      onClick={() => rehearse(plannedId)}
    >
      Rehearse
    </Button>
  );
}
