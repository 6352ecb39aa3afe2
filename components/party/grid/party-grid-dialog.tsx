'use client';

import type { ReactElement } from 'react';
import type { HeroColumns } from '@/components/rulesets/party-panels';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { PartyGrid } from './party-grid';
import { usePartyGrid } from './use-party-grid';

interface PartyGridDialogProps {
  columns: HeroColumns;
  onClose(): void;
}

export function PartyGridDialog({ columns, onClose }: PartyGridDialogProps): ReactElement {
  const state = usePartyGrid(columns);

  function discard(): void {
    state.discard();
    onClose();
  }

  const buttons = (
    <>
      <Button tone="quiet" onClick={discard}>
        {state.isEmpty ? 'Cancel' : 'Discard'}
      </Button>
      <Button tone="go" type="submit" disabled={state.isEmpty || state.isSending}>
        Add to the party
      </Button>
    </>
  );
  return (
    <Dialog title="Add several heroes" width="broad" onClose={onClose}>
      <PartyGrid state={state} buttons={buttons} onAdded={onClose} />
    </Dialog>
  );
}
