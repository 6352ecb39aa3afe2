'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ReceiptView } from '@/components/ledger/receipt-view';
import { Button } from '@/components/ui/button';
import { DialogButtons } from '@/components/ui/dialog';
import { capitalised } from '@/lib/engine/words';
import { VERDICTS } from '@/lib/rulesets/oddwater/challenges/attempt';
import type { LiveChallenge } from '../use-challenge';

export interface Made {
  passed: boolean;
  /** How long the history was beforehand. The attempt's receipt comes after that. */
  depthBefore: number;
}

interface VerdictProps {
  live: LiveChallenge;
  made: Made;
  onAgain(): void;
  onClose(): void;
}

export function Verdict({ live, made, onAgain, onClose }: VerdictProps): ReactElement {
  const { challenge, receipts } = live;
  const { passed, depthBefore } = made;
  const { text, resolves } = passed ? challenge.success : challenge.failure;
  const receipt = receipts.findLast(({ depth }) => depth > depthBefore);

  return (
    <>
      <div role="status" className="grid grid-cols-1 gap-3">
        <p
          className={clsx('font-title text-2xl font-semibold', passed ? 'text-green' : 'text-red')}
        >
          {capitalised(VERDICTS[challenge.form][passed ? 'passed' : 'failed'])}
        </p>
        {text && <p className="spoken-box bg-page! wrap-anywhere">{text}</p>}
        {receipt && <ReceiptView receipt={receipt.body} />}
      </div>
      <DialogButtons>
        <p className="text-soft grow">{resolves ? 'That settles it.' : 'It stays open.'}</p>
        {!resolves && <Button onClick={onAgain}>Try again</Button>}
        <Button tone="go" autoFocus onClick={onClose}>
          Done
        </Button>
      </DialogButtons>
    </>
  );
}
