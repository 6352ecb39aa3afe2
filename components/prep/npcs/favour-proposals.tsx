'use client';

import { Check, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useRecords } from '@/lib/client/prep';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { favourOf, shiftThatFits, signedFavour } from '@/lib/engine/story/favour';
import { listOf } from '@/lib/engine/words';
import { proposeFavour, type FavourProposal } from '@/lib/prep/npcs/propose-favour';

interface FavourProposalsProps {
  npcId: string;
  /** How far favour with this NPC has just moved. Give a new `key` for each new shift. */
  by: number;
}

/** How the others would take a shift in favour. Nothing moves until the GM accepts it. */
export function FavourProposals({ npcId, by }: FavourProposalsProps): ReactElement | null {
  const npcs = useRecords('npc') ?? [];
  const send = useSend();
  const favour = useTablePart(({ table }) => table.state.progress.favour);
  const [atFirst] = useState(favour);
  const [isPutAway, setIsPutAway] = useState(false);

  const proposals = proposeFavour(npcs, npcId, by)
    .map((one) => ({ ...one, by: shiftThatFits(favourOf(atFirst, one.npc.id), one.by) }))
    .filter((one) => one.by !== 0);
  if (isPutAway || proposals.length === 0) return null;

  // Read from the table, so that undo reopens a proposal and a double click takes it once.
  const isOpen = ({ npc }: FavourProposal, now = favour): boolean =>
    favourOf(now, npc.id) === favourOf(atFirst, npc.id);

  function accept(chosen: FavourProposal[]): void {
    void send(({ state }) => {
      const shifts = chosen
        .filter((one) => isOpen(one, state.progress.favour))
        .map((one) => ({ npcId: one.npc.id, by: one.by }));
      return shifts.length > 0 ? { type: 'npc.favour', shifts } : null;
    });
  }

  return (
    <section aria-label="Word gets round" className="card border-amber/40 text-sm print:hidden">
      <div className="-mr-2 flex items-center gap-2">
        <p className="label text-amber grow">Word gets round</p>
        {proposals.filter((one) => isOpen(one)).length > 1 && (
          <Button onClick={() => accept(proposals)}>Accept all</Button>
        )}
        <IconButton
          icon={X}
          label="Leave the rest as they are"
          onClick={() => setIsPutAway(true)}
        />
      </div>
      <ul className="grid gap-2 pt-2">
        {proposals.map((proposal) => (
          <li key={proposal.npc.id} className="flex items-center gap-2.5">
            <Chip tone={proposal.by > 0 ? 'green' : 'red'} className="font-semibold tabular-nums">
              {signedFavour(proposal.by)}
            </Chip>
            <p className="min-w-0 grow wrap-anywhere">
              <b>{proposal.npc.name}</b>{' '}
              <span className="text-soft block text-xs">{listOf(proposal.reasons)}</span>
            </p>
            {isOpen(proposal) ? (
              <Button
                aria-label={`Accept for ${proposal.npc.name}`}
                onClick={() => accept([proposal])}
              >
                Accept
              </Button>
            ) : (
              <span role="status" className="text-green flex items-center gap-1 text-xs">
                <Check aria-hidden size={13} /> Done
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
