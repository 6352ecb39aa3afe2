'use client';

import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { chipLook } from '@/components/ui/chip';
import { Dialog } from '@/components/ui/dialog';
import { onDemand } from '@/components/ui/on-demand';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { fightTopic } from '@/lib/engine/history';
import { isOwed, nameOfAward, spoilsOf } from '@/lib/engine/ledger/spoils';

const FightSpoils = onDemand(
  async () => (await import('@/components/table/fight-spoils')).FightSpoils,
);

/** Says that a fight is over and what it still owes. Its receipts would crowd the page, so it opens them. */
export function FinishedChip({ fightId, name }: { fightId: string; name: string }): ReactElement {
  const { rules, settings } = useCampaign();
  const table = useTable();
  const rows = useHistory([fightTopic(fightId)]);
  const [isOpen, setOpen] = useState(false);
  const spoils = rows && spoilsOf(table, rows, fightId);
  const owes = spoils && rules.awardsXp(settings.rules) && isOwed(spoils);

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={`${chipLook(owes ? 'amber' : 'green')} hover:underline`}
      >
        <Check aria-hidden size={12} />
        Finished{owes && ` · award ${nameOfAward(spoils.fight, spoils.overcome)}`}
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <FightSpoils fightId={fightId} />
        </Dialog>
      )}
    </>
  );
}
