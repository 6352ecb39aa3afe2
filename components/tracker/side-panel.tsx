'use client';

import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { useFightPanels } from '@/components/rulesets/use-panels';
import type { ActorDialogKind } from '@/components/table/actor-dialog';
import { actorsById, useTargets, whoIsUp } from '@/components/table/targets';
import { beforePaint } from '@/components/ui/before-paint';
import { Button } from '@/components/ui/button';
import { onDemand } from '@/components/ui/on-demand';
import { useStore } from '@/lib/client/store';
import { useTable } from '@/lib/client/use-table';
import { findActor } from '@/lib/engine/actors';
import { listOf } from '@/lib/engine/words';
import { CombatantMenu } from './combatant-menu';
import { focus, lead } from '@/components/table/focus';
import type { TrackerHands } from './tracker-hands';

const OneSheet = onDemand(
  async () => (await import('@/components/prep/one-sheet/one-sheet')).OneSheet,
);

const HEADING = 'font-title text-[23px] leading-tight font-semibold wrap-anywhere';

interface SidePanelProps {
  selected: string[];
  hands: TrackerHands;
  /** The session whose one-sheet stands here in place of the stat block. */
  sheetId: string | null;
  onOpen: (dialog: ActorDialogKind) => void;
}

/** Whoever is acting, or else whoever is selected, or else whoever is up. */
function Subject({ selected, hands }: Pick<SidePanelProps, 'selected' | 'hands'>): ReactElement {
  const table = useTable();
  const { ActorPanel } = useFightPanels();
  const { aim } = useStore(focus);
  const chosen = actorsById(table, selected);
  const leadId = useStore(lead);
  const up = hands.whoActs(table);
  const acting = aim && findActor(table, aim.actorId);
  const actor = acting ?? (leadId ? up : undefined) ?? chosen[0] ?? up;

  if (!acting && !leadId && chosen.length > 1) {
    return (
      <>
        <h2 className={HEADING}>{chosen.length} selected</h2>
        <p className="text-soft">{listOf(chosen.map(({ name }) => name))}</p>
      </>
    );
  }
  if (!actor) return <p className="text-soft">Click someone in the order to see their numbers.</p>;
  return (
    <>
      <h2 className={HEADING}>{actor.name}</h2>
      <ActorPanel
        actor={actor}
        isUp={actor.id === up?.id}
        aim={acting ? aim : null}
        targets={chosen}
        onAim={(next) => hands.aim(next)}
        onFire={() => hands.fire()}
        hands={hands}
      />
    </>
  );
}

export function SidePanel({ selected, hands, sheetId, onOpen }: SidePanelProps): ReactElement {
  const { aim } = useStore(focus);
  const table = useTable();
  const targets = useTargets();
  const disabled = targets.length === 0;

  // A new turn starts at the top, and so does the next action, however far down the last one was.
  const pane = useRef<HTMLDivElement>(null);
  const upId = useStore(lead) ?? whoIsUp(table)?.id;
  const isAiming = aim !== null;
  useLayoutEffect(() => {
    if (!sheetId && !isAiming) return beforePaint(() => pane.current?.scrollTo({ top: 0 }));
  }, [upId, sheetId, isAiming]);

  return (
    <aside
      aria-label="Combatant"
      className="flex min-h-0 flex-col border-t @3xl:border-t-0 @3xl:border-l"
    >
      <div ref={pane} tabIndex={0} className="min-h-0 flex-1 overflow-y-auto -outline-offset-2!">
        {sheetId && !aim ? (
          <OneSheet sessionId={sheetId} />
        ) : (
          <div className="px-6 pt-5 pb-3">
            <Subject selected={selected} hands={hands} />
          </div>
        )}
      </div>
      <div className="flex flex-wrap gap-1.5 border-t px-6 py-3 max-[1120px]:px-3 *:grow *:px-2!">
        <Button hotkey="d" disabled={disabled} onClick={() => onOpen('damage')}>
          Damage
        </Button>
        <Button hotkey="h" disabled={disabled} onClick={() => onOpen('heal')}>
          Heal
        </Button>
        <Button hotkey="c" disabled={disabled} onClick={() => onOpen('condition')}>
          Condition
        </Button>
        <CombatantMenu targets={targets} hands={hands} onSetByHand={() => onOpen('set')} />
      </div>
    </aside>
  );
}
