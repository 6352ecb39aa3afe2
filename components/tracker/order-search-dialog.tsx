'use client';

import { useState, type FormEvent, type ReactElement } from 'react';
import { focus, rowIds } from '@/components/table/focus';
import { actorsById, whoIsUp } from '@/components/table/targets';
import { Dialog } from '@/components/ui/dialog';
import { Field, Input } from '@/components/ui/field';
import { SubmitRow } from '@/components/ui/submit-row';
import { useStore } from '@/lib/client/store';
import { useTable } from '@/lib/client/use-table';
import { listOf } from '@/lib/engine/words';
import { findInOrder } from './order-search';
import type { TrackerHands } from './tracker-hands';

interface OrderSearchProps {
  hands: TrackerHands;
  onClose: () => void;
}

/** Reaches anyone in a crowd by the letter on their miniature, which j and k are too slow for. */
export function OrderSearchDialog({ hands, onClose }: OrderSearchProps): ReactElement {
  const table = useTable();
  const { cursorId } = useStore(focus);
  const [typed, setTyped] = useState('');
  const order = actorsById(table, rowIds(table));
  const found = findInOrder(order, typed, cursorId ?? whoIsUp(table)?.id);
  const isMissed = typed.trim() !== '' && found.length === 0;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isMissed) return;
    if (found.length > 0) hands.reach(found.map(({ id }) => id));
    onClose();
  }

  return (
    <Dialog title="Select" width="narrow" onClose={onClose}>
      <form onSubmit={submit} className="grid gap-3">
        <Field
          label="Name or letters"
          hint="The starts of names, or letters: “pim iso”, “kob a c f”."
        >
          <Input autoFocus value={typed} onChange={(event) => setTyped(event.target.value)} />
        </Field>
        <p role="status" className="text-amber font-semibold wrap-anywhere empty:hidden">
          {found.length > 0 && listOf(found.map(({ name }) => name))}
        </p>
        <SubmitRow problem={isMissed ? 'Nobody in this fight goes by that.' : null}>
          Select
        </SubmitRow>
      </form>
    </Dialog>
  );
}
