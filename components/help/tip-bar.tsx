'use client';

import { Lightbulb } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { notify } from '@/lib/client/notices';
import { usePreference } from '@/lib/client/preference';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import { TipText } from './tip-text';
import { markSeen, TIPS, tipsPreference } from './tips';

/** A page that was only passed through keeps its tip for the next visit. */
const READ_AFTER_MS = 3000;

function switchOff(): void {
  tipsPreference.change({ areOn: false });
  notify('Tips are off. Press ? to read them, or to switch them on.', 'done');
}

/** One tip at a time, once each. It covers nothing and never takes the focus. */
export function TipBar(): ReactNode {
  const { areOn, seenIds } = usePreference(tipsPreference);
  const page = usePathname().slice(useCampaign().home.length);
  const [heldId, setHeldId] = useState<string>();
  const tip = useTablePart(({ table }) =>
    TIPS.find(
      ({ id, applies }) =>
        areOn && (id === heldId || !seenIds.includes(id)) && applies(page, table.state),
    ),
  );
  if (heldId && heldId !== tip?.id) setHeldId(undefined);

  useEffect(() => {
    if (!tip) return;
    const timer = setTimeout(() => {
      setHeldId(tip.id);
      markSeen(tip.id);
    }, READ_AFTER_MS);
    return () => clearTimeout(timer);
  }, [tip]);

  if (!tip) return null;
  function dismiss(id: string): void {
    markSeen(id);
    setHeldId(undefined);
  }
  return (
    <div
      role="note"
      aria-label="Tip"
      className="bg-panel flex items-center gap-2.5 border-t px-5 py-1.5"
    >
      <Lightbulb aria-hidden size={16} className="text-amber shrink-0" />
      <p className="text-soft min-w-0 grow text-[13px]">
        <TipText text={tip.text} />
      </p>
      <Button onClick={() => dismiss(tip.id)}>Got it</Button>
      <Button tone="quiet" onClick={switchOff}>
        No more tips
      </Button>
    </div>
  );
}
