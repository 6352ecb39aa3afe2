'use client';

import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FightSpoils } from '@/components/table/fight-spoils';
import { chipLook } from '@/components/ui/chip';
import { Dialog } from '@/components/ui/dialog';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHistory } from '@/lib/client/use-history';
import { useTable } from '@/lib/client/use-table';
import { fightTopic } from '@/lib/engine/history';
import { spoilsOf } from '@/lib/engine/ledger/spoils';
import { formatNumber } from '@/lib/engine/words';

/** Says that a fight is over and what it still owes. Its receipts would crowd the page, so it opens them. */
export function FinishedChip({ fightId, name }: { fightId: string; name: string }): ReactElement {
  const { rules, settings } = useCampaign();
  const table = useTable();
  const rows = useHistory([fightTopic(fightId)]);
  const [isOpen, setOpen] = useState(false);
  const foes = (rows && spoilsOf(table, rows, fightId)?.overcome) ?? [];
  const owed = rules.awardsXp(settings.rules) ? foes.reduce((sum, { xp }) => sum + xp, 0) : 0;

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={`${chipLook(owed > 0 ? 'amber' : 'green')} hover:underline`}
      >
        <Check aria-hidden size={12} />
        Finished{owed > 0 && ` · award ${formatNumber(owed)} XP`}
      </button>
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <FightSpoils fightId={fightId} />
        </Dialog>
      )}
    </>
  );
}
