'use client';

import clsx from 'clsx';
import { useEffect, useState, type ReactElement } from 'react';
import { useFightPanels, usePanels } from '@/components/rulesets/use-panels';
import { ActorDialog, type ActorDialogKind } from '@/components/table/actor-dialog';
import { targetIdsOf } from '@/components/table/targets';
import { useLateCode } from '@/lib/client/late-code';
import { useStore } from '@/lib/client/store';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import { slotOf } from '@/lib/engine/fight/order';
import { slotName } from '@/lib/engine/fight/slot-name';
import { activeSlot, type Fight } from '@/lib/engine/state/fight';
import { heroesPresent } from '@/lib/engine/state/party';
import { listOf } from '@/lib/engine/words';
import { EventLine } from './event-line';
import { FightHeader } from './fight-header';
import { focus, letGo, selectedIds } from '@/components/table/focus';
import { OrderList } from './order-list';
import { SidePanel } from './side-panel';
import { TrackerHands } from './tracker-hands';
import { WaveCard } from './wave-card';

const NUMBER_KEYS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A link or button that was clicked a while ago would take the Enter meant for an action. */
function releaseEnter(from: string): void {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches(from)) focused.blur();
}

function FightInHand({ fight }: { fight: Fight }): ReactElement {
  const table = useTable();
  const { queue, isRehearsal } = useCampaign();
  const { words } = usePanels();
  const panels = useFightPanels();
  const tonight = useTonight();
  const [hands] = useState(() => new TrackerHands(queue, panels));
  const [showsSheet, setShowsSheet] = useState(false);
  const [dialog, setDialog] = useState<{ kind: ActorDialogKind; targetIds?: string[] } | null>(
    null,
  );
  const selected = selectedIds(table, useStore(focus));
  const slot = activeSlot(fight);
  const waiting = heroesPresent(table.state.party)
    .filter(({ id }) => !slotOf(fight, id))
    .map(({ name }) => name);
  // The one-sheet edits prep, grants and shows, none of which a rehearsal may do.
  const sheetId = (showsSheet && !isRehearsal && tonight?.id) || null;

  useEffect(() => {
    releaseEnter('nav a');
    return letGo;
  }, []);

  function pressNumber(key: number): void {
    releaseEnter('a, button, summary');
    hands.pressNumber(key);
  }

  function open(kind: ActorDialogKind, targetIds?: string[]): void {
    if (targetIdsOf(table, targetIds).length > 0) setDialog({ kind, targetIds });
  }

  useHotkeys({
    ...Object.fromEntries(NUMBER_KEYS.map((key) => [key, () => pressNumber(key)])),
    Enter: () => hands.fire(),
    Escape: () => hands.clear(),
    j: () => hands.step(1),
    k: () => hands.step(-1),
    ArrowDown: () => hands.step(1),
    ArrowUp: () => hands.step(-1),
    J: () => hands.shift(1),
    K: () => hands.shift(-1),
    x: () => hands.toggle(),
    X: () => hands.pickSide(),
    Backspace: () => hands.eraseDigit(),
    d: () => open('damage'),
    h: () => open('heal'),
    c: () => open('condition'),
    e: () => open('set'),
  });

  return (
    <div className="@container h-full">
      <div
        className={clsx(
          'grid h-full grid-cols-1 grid-rows-[3fr_2fr] @3xl:grid-rows-1',
          sheetId
            ? '@3xl:grid-cols-[minmax(0,1fr)_46%]'
            : '@3xl:grid-cols-[minmax(0,1fr)_min(400px,42%)]',
        )}
      >
        <div className="flex min-h-0 flex-col gap-3 px-6 py-5">
          <FightHeader
            fight={fight}
            hands={hands}
            showsSheet={showsSheet}
            onToggleSheet={() => setShowsSheet(!showsSheet)}
          />
          <p role="status" className="sr-only">
            {slot && `Round ${fight.round}, turn: ${slotName(table, fight, slot)}`}
          </p>
          <div className="min-h-0 flex-1 overflow-y-auto">
            <OrderList fight={fight} selected={selected} hands={hands} onOpen={open} />
            {fight.order.length === 0 && (
              <p className="text-soft rounded-[10px] border border-dashed p-6 text-center">
                Nobody is in this fight. Press Add, and type something like “{words.examples.foes}”.
              </p>
            )}
            {fight.round === 0 && fight.order.length > 0 && waiting.length > 0 && (
              <p className="text-soft px-3.5 py-3">
                {listOf(waiting)} {waiting.length === 1 ? 'joins' : 'join'} when it begins.
              </p>
            )}
            {fight.waves.map((wave) => (
              <WaveCard key={wave.id} wave={wave} roundNow={fight.round} />
            ))}
          </div>
          {panels.FightFoot && <panels.FightFoot fight={fight} hands={hands} />}
          <EventLine fightId={fight.id} />
        </div>
        <SidePanel selected={selected} hands={hands} sheetId={sheetId} onOpen={open} />
      </div>
      {dialog && <ActorDialog {...dialog} onClose={() => setDialog(null)} />}
    </div>
  );
}

export function RunningFight({ fight }: { fight: Fight }): ReactElement | null {
  return useLateCode(usePanels().fightPanels) ? <FightInHand fight={fight} /> : null;
}
