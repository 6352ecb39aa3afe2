'use client';

import { useState, type ReactElement } from 'react';
import { useHouse } from '@/components/rulesets/oddwater/use-oddwater';
import { Button } from '@/components/ui/button';
import { useTable } from '@/lib/client/use-table';
import type { Hero } from '@/lib/engine/state/party';
import { remediesOf } from './remedies';
import { RemedyDialog } from './remedy-dialog';

/** Offers whatever any of these heroes can use. */
export function RemedyButton({ heroes }: { heroes: readonly Hero[] }): ReactElement {
  const remedies = remediesOf(useTable(), useHouse(), heroes);
  const [isOpen, setOpen] = useState(false);
  const user = heroes.length === 1 ? heroes[0] : undefined;
  return (
    <>
      {remedies.length > 0 && <Button onClick={() => setOpen(true)}>Use a remedy</Button>}
      {isOpen && <RemedyDialog user={user} remedies={remedies} onClose={() => setOpen(false)} />}
    </>
  );
}
