'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { ReceiptView } from '@/components/ledger/receipt-view';
import { whenOf } from '@/components/ledger/when';
import { Button, buttonLook } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { useCampaign } from '@/lib/client/use-campaign';
import { useScreen } from '@/lib/client/use-screen';
import { isReversed } from '@/lib/formats/ledger/reversals';
import type { LiveChallenge } from './use-challenge';

interface ReceiptsDialogProps {
  live: LiveChallenge;
  onClose(): void;
}

/** Every attempt, newest first. */
export function ReceiptsDialog({ live, onClose }: ReceiptsDialogProps): ReactElement {
  const { home } = useCampaign();
  const { act } = useScreen();
  const { name, receipts } = live;
  const paid = receipts.find(
    ({ id, body }) =>
      body.reason === 'check' &&
      body.lines.some(({ amount }) => amount > 0) &&
      !isReversed(id, receipts),
  );

  function show(receiptId: string): void {
    void act({ type: 'show', subject: { kind: 'reward', receiptId } });
    onClose();
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        {receipts.toReversed().map(({ id, body }) => (
          <section key={id}>
            <h3 className="mb-1 flex justify-between gap-3">
              <b className="wrap-anywhere">{body.name}</b>
              <span className="text-faint shrink-0 tabular-nums">{whenOf(body.at)}</span>
            </h3>
            <ReceiptView receipt={body} />
          </section>
        ))}
      </div>
      <DialogButtons>
        <Link href={`${home}/ledger`} className={buttonLook('quiet')}>
          Open the ledger
        </Link>
        {paid && (
          <Button tone="show" onClick={() => show(paid.id)}>
            Show players
          </Button>
        )}
        <Button autoFocus onClick={onClose}>
          Done
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
