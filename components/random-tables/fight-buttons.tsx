'use client';

import { ListOrdered, Swords } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import type * as z from 'zod';
import { StartFightDialog } from '@/components/table/start-fight-dialog';
import { Button, IconButton } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import type { Command } from '@/lib/engine/commands';
import type { openingSchema } from '@/lib/engine/fight/start-fight';
import { activeFight } from '@/lib/engine/state/table-state';
import { encounterOf } from '@/lib/places/tables/encounter';
import type { RosterLine } from '@/lib/prep/records/planned-fight';

interface FightButtonsProps {
  roster: RosterLine[];
  hotkey?: string;
  /** The command that begins it, where that is not the plain one. */
  begin?: (opening: z.input<typeof openingSchema>) => Command;
  onFought?(): void;
}

/** Puts the creatures that came up into the fight on the table, or begins one with them. */
export function FightButtons({
  roster,
  hotkey,
  begin = (opening) => ({ type: 'fight.encounter', roster, ...opening }),
  onFought,
}: FightButtonsProps): ReactElement {
  const { tracker } = useCampaign();
  const router = useRouter();
  const send = useSend();
  const sessionId = useTonight()?.id;
  const isFighting = useTablePart(({ table }) => activeFight(table.state) !== undefined);
  const [isSending, setSending] = useState(false);
  const [isSettingUp, setSettingUp] = useState(false);

  async function fight(): Promise<void> {
    setSending(true);
    const { ok } = await send(begin({ sessionId }));
    setSending(false);
    if (!ok) return;
    onFought?.();
    router.push(tracker);
  }

  useHotkeys(hotkey && !isSending ? { [hotkey]: () => void fight() } : {});
  return (
    <span className="flex items-center gap-0.5">
      <Button tone="go" icon={Swords} hotkey={hotkey} disabled={isSending} onClick={fight}>
        {isFighting ? 'Join the fight' : 'Start fight'}
      </Button>
      {!isFighting && (
        <IconButton
          icon={ListOrdered}
          label="Set the fight up first"
          onClick={() => setSettingUp(true)}
        />
      )}
      {isSettingUp && (
        <StartFightDialog
          planned={encounterOf(roster)}
          sessionId={sessionId}
          begin={begin}
          onBegun={onFought}
          onClose={() => setSettingUp(false)}
        />
      )}
    </span>
  );
}
