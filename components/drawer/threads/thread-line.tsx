'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { useSessionNames } from '@/components/ledger/book/use-session-names';
import { RecordName } from '@/components/prep/page/record-name';
import { useCampaign } from '@/lib/client/use-campaign';
import { formatCoins } from '@/lib/engine/ledger/coins';
import { purseInWords } from '@/lib/engine/ledger/holdings';
import { capitalised } from '@/lib/engine/words';
import type { Thread } from '@/lib/prep/records/thread';
import { settling } from '../open-drawer';
import { Tick } from '@/components/ui/tick';
import { useProgress, useStorySend } from '../use-story';

/** "Debt · Old Bram · the party pays 40 gp". */
function Terms({ thread }: { thread: Thread }): ReactElement {
  const { rules } = useCampaign();
  const { type, npcId, who, amount, owedBy } = thread;
  const party = purseInWords(rules);
  return (
    <>
      {capitalised(type)}
      {(npcId || who) && ' · '}
      {npcId ? <RecordName target={npcId} shown={null} /> : who}
      {amount > 0 && (
        <>
          {` · ${party} ${owedBy === 'party' ? 'pays' : 'is paid'} `}
          <b className="text-ink whitespace-nowrap">{formatCoins(amount, rules.coins)}</b>
        </>
      )}
    </>
  );
}

interface ThreadLineProps {
  thread: Thread;
  /** False under a heading that has named the thread already. */
  isNamed?: boolean;
}

export function ThreadLine({ thread, isNamed = true }: ThreadLineProps): ReactElement {
  const send = useStorySend();
  const nameOfNight = useSessionNames();
  const threadId = thread.id;
  const settled = useProgress().threadsSettled.find((entry) => entry.threadId === threadId);

  function toggle(): void {
    if (!settled && thread.amount > 0) settling.set(threadId);
    else void send({ type: settled ? 'thread.reopen' : 'thread.settle', threadId });
  }

  return (
    <div className="flex gap-[9px]">
      <Tick label={`Settled: ${thread.name}`} isTicked={settled !== undefined} onClick={toggle} />
      <div className="min-w-0 wrap-anywhere">
        {isNamed && <p className={clsx(settled && 'text-soft')}>{thread.name}</p>}
        <p className="text-soft text-[13px]">
          <Terms thread={thread} />
        </p>
        {thread.note && <p className="text-soft text-[13px]">{thread.note}</p>}
        {settled && (
          <p className="text-green text-xs">
            Settled{settled.sessionId && ` in ${nameOfNight(settled.sessionId)}`}
          </p>
        )}
      </div>
    </div>
  );
}
