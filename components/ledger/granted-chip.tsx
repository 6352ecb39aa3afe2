'use client';

import Link from 'next/link';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { chipLook } from '@/components/ui/chip';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { useCampaign } from '@/lib/client/use-campaign';
import { useScreen } from '@/lib/client/use-screen';
import type { HistoryRow, Receipt } from '@/lib/engine/history';
import { ReceiptView } from './receipt-view';
import { dateOf, timeOf, whenOf } from './when';

interface GrantedChipProps {
  verb?: string;
  /** Beside the game's clock, the time of day would be taken for game time. */
  hidesTime?: boolean;
  row: HistoryRow<Receipt>;
  isReversed: boolean;
  /** It has replaced the Grant button that the GM pressed. */
  inheritsFocus: boolean;
}

/** "Granted 19:42", which opens the receipt. */
export function GrantedChip(props: GrantedChipProps): ReactElement {
  const { verb = 'Granted', hidesTime, row, isReversed, inheritsFocus } = props;
  const { home } = useCampaign();
  const { act } = useScreen();
  const [isOpen, setOpen] = useState(false);
  const chip = useRef<HTMLButtonElement>(null);
  const { name, at } = row.body;
  const words = hidesTime ? verb : `${verb} ${whenOf(at)}`;

  useEffect(() => {
    if (inheritsFocus && document.activeElement === document.body) chip.current?.focus();
  }, [inheritsFocus]);

  function show(): void {
    void act({ type: 'show', subject: { kind: 'reward', receiptId: row.id } });
    setOpen(false);
  }

  return (
    <>
      <button
        type="button"
        ref={chip}
        title="Open the receipt"
        onClick={() => setOpen(true)}
        className="flex min-h-7 shrink-0 items-center rounded-full tabular-nums hover:brightness-125"
      >
        <span className={chipLook(isReversed ? 'plain' : 'green')}>
          {isReversed ? `${verb}, then reversed` : words}
        </span>
      </button>
      {isOpen && (
        <Dialog
          title={name}
          description={`${verb} on ${dateOf(at)} at ${timeOf(at)}`}
          onClose={() => setOpen(false)}
        >
          <ReceiptView receipt={row.body} />
          <DialogButtons>
            <Link href={`${home}/ledger`} className={buttonLook('quiet')}>
              Open the ledger
            </Link>
            {!isReversed && (
              <Button tone="show" onClick={show}>
                Show players
              </Button>
            )}
            <Button autoFocus onClick={() => setOpen(false)}>
              Done
            </Button>
          </DialogButtons>
        </Dialog>
      )}
    </>
  );
}
