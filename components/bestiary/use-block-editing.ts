import { useState } from 'react';
import { newCreature } from '@/components/prep/reskins/new-creature';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { OwnCreature } from '@/lib/prep/records/creature';

interface Opened {
  id: string;
  /** Given for one that is new. */
  draft?: OwnCreature;
}

interface BlockEditing {
  editing?: { start: OwnCreature; isSaved: boolean; startsAtName: boolean };
  open(creature: { id: string }): void;
  /** Opens a copy, or with null a creature from scratch. */
  openNew(from: { id: string; name: string } | null): void;
  close(): void;
}

/** Which creature's stat block is being edited. Choosing another in the list ends that. */
export function useBlockEditing(chosenId: string | undefined): BlockEditing {
  const { rules } = useCampaign();
  const own = useRecords('creature') ?? [];
  const [opened, setOpened] = useState<Opened>();
  const saved = own.find(({ id }) => id === opened?.id);
  const start = saved ?? opened?.draft;

  const [lastChosenId, setLastChosenId] = useState(chosenId);
  if (chosenId !== lastChosenId) {
    setLastChosenId(chosenId);
    if (chosenId !== opened?.id) setOpened(undefined);
  }

  return {
    editing: start && {
      start,
      isSaved: saved !== undefined,
      startsAtName: opened?.draft?.baseId === null,
    },
    open: ({ id }) => setOpened({ id }),
    openNew(from) {
      const draft = newCreature(rules, own, from?.id ?? null, from?.name ?? 'New Creature');
      setOpened({ id: draft.id, draft });
    },
    close: () => setOpened(undefined),
  };
}
