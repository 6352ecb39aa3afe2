'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { CreatureSearch } from '../fights/creature-search';

interface ChooseBaseDialogProps {
  /** Null is a creature from scratch. */
  onChoose(baseId: string | null): void;
  onClose(): void;
}

export function ChooseBaseDialog({ onChoose, onClose }: ChooseBaseDialogProps): ReactElement {
  function choose(baseId: string | null): void {
    onClose();
    onChoose(baseId);
  }

  return (
    <Dialog
      title="What does it fight like?"
      description="Pick a creature whose numbers suit it. You give it a new name and fiction, and its text is rewritten to match."
      onClose={onClose}
    >
      <CreatureSearch
        takes="one"
        label="Start from"
        onPick={([{ creature }]) => choose(creature.id)}
      />
      <div className="text-soft mt-4 flex items-center justify-between gap-3 border-t pt-3">
        Nothing comes close?
        <Button onClick={() => choose(null)}>Start from scratch</Button>
      </div>
    </Dialog>
  );
}
