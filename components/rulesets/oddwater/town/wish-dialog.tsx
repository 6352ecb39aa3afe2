'use client';

import { useState, type ReactElement } from 'react';
import { EntryDialog } from '@/components/ledger/entry-dialog';
import { RecipientFields } from '@/components/ledger/holder-fields';
import { usualRecipients } from '@/components/ledger/sharing-fields';
import { order } from '@/components/rulesets/oddwater/use-oddwater';
import { Field } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useTable } from '@/lib/client/use-table';
import { formatNumber } from '@/lib/engine/words';
import { goldOf } from '@/lib/rulesets/oddwater/company';
import { entryFrom } from './entry-from';

export function WishDialog({ onClose }: { onClose(): void }): ReactElement {
  const table = useTable();
  const [gold, setGold] = useState<number | null>(null);
  const [xp, setXp] = useState<number | null>(null);
  const [heroIds, setHeroIds] = useState(() => usualRecipients(table.state));
  const wish = order({ type: 'wish', heroIds, gold: gold ?? 0, xp: xp ?? 0 });
  return (
    <EntryDialog
      title="The Wishing Well"
      entry={entryFrom([gold, xp], wish)}
      verb="Record"
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-3">
        <Field label="Gold thrown in" hint={`The Company has ${formatNumber(goldOf(table))}`}>
          <NumberInput value={gold} onChange={setGold} />
        </Field>
        <Field label="XP for each" hint="As typed: no tier, no Rested">
          <NumberInput value={xp} onChange={setXp} />
        </Field>
      </div>
      <RecipientFields heroIds={heroIds} onChange={setHeroIds} />
    </EntryDialog>
  );
}
