'use client';

import { Moon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useSend, useTable } from '@/lib/client/use-table';
import type { FifthCommand } from '@/lib/rulesets/fifth/commands';

const LONG_REST: FifthCommand = { type: 'longRest' };

export function PartyTools(): ReactElement | null {
  const send = useSend();
  if (useTable().state.party.heroes.length === 0) return null;
  return (
    <Button icon={Moon} onClick={() => void send({ type: 'rules', command: LONG_REST })}>
      Long rest
    </Button>
  );
}
