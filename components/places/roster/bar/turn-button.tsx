'use client';

import { Hourglass, Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { useResume } from '@/components/prep/fights/resume-button';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTablePart } from '@/lib/client/use-table';
import { activeFight } from '@/lib/engine/state/table-state';
import { useDesk } from '../../desk';
import { useSiteSend } from '../use-site-send';

/** In a fight the hand expects this key to call the next combatant, so then it passes no time. */
export function TurnButton({ isHidden }: { isHidden: boolean }): ReactElement | null {
  const { isDrawing } = useDesk();
  const send = useSiteSend();
  const resume = useResume();
  const fightId = useTablePart(({ table }) => activeFight(table.state)?.id);
  const press = (): void =>
    void (fightId ? resume(fightId) : send({ type: 'clock.pass', span: 'turn' }));
  useHotkeys({ n: isDrawing ? undefined : ({ repeat }) => repeat || press() });
  if (isHidden) return null;

  return (
    <Button
      icon={fightId ? Swords : Hourglass}
      hotkey={isDrawing ? undefined : 'n'}
      title={
        fightId
          ? 'No time passes while a fight is on the table.'
          : 'Ten minutes. Light burns, patrols walk on, and something may wander by.'
      }
      onClick={press}
    >
      {fightId ? 'Back to the fight' : 'Pass a turn'}
    </Button>
  );
}
