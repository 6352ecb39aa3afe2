'use client';

import clsx from 'clsx';
import { Ear, PawPrint, RotateCw, SlidersHorizontal, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FightButtons } from '@/components/random-tables/fight-buttons';
import { RealRoll } from '@/components/random-tables/real-roll';
import { Creatures } from '@/components/random-tables/row-extras';
import { IconButton } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSettings } from '@/lib/client/use-settings';
import { useTablePart } from '@/lib/client/use-table';
import { surpriseWords } from '@/lib/engine/delve/wandering';
import type { Encounter, Meeting } from '@/lib/engine/state/delve';
import { clockWords } from '@/lib/places/clock';
import { roomTitle } from '@/lib/places/site';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { EncounterDialog } from './encounter-dialog';
import { ReactionChip } from './reaction-chip';
import { useDelve } from './use-delve';

function Mood({ meeting }: { meeting: Meeting }): ReactElement {
  const isSudden = meeting.isPartySurprised || meeting.areTheySurprised;
  return (
    <>
      <ReactionChip total={meeting.reaction} />
      <Chip tone={isSudden ? 'amber' : 'plain'}>{surpriseWords(meeting)}</Chip>
    </>
  );
}

function Wanderers({ encounter }: { encounter: Encounter }): ReactElement {
  const { site, state, view, isDrawing } = useDesk();
  const send = useSiteSend();
  const now = useTablePart(({ table }) => table.state.clock.minutes);
  const { foeRolls } = useSettings().settings;
  const [isChanging, setChanging] = useState(false);
  const { drawn, meeting, roomId, at, working } = encounter;
  const elsewhere = roomId === state.partyRoomId ? undefined : site.room(roomId);
  const past = [elsewhere && `in ${roomTitle(elsewhere)}`, at !== now && clockWords(at)];
  const Icon = meeting ? PawPrint : Ear;
  const letPass = (): void => void send({ type: 'encounter.end' });
  // Stocking has its own use for these keys.
  const hasKeys = view !== 'stock';
  useHotkeys({ P: hasKeys ? ({ repeat }) => repeat || letPass() : undefined });

  return (
    <section
      aria-label="Wandering encounter"
      className={clsx(
        'grid max-h-44 grid-cols-[auto_minmax(0,1fr)_auto] items-start gap-x-2 overflow-y-auto border-b py-1.5 pr-1.5 pl-3 wrap-anywhere',
        meeting ? 'bg-red/10' : 'bg-amber/10',
      )}
    >
      <Icon
        aria-hidden
        size={16}
        className={clsx('mt-1.5 shrink-0', meeting ? 'text-red' : 'text-amber')}
      />
      <div
        title={working.join('\n')}
        className="flex min-h-7 flex-wrap items-center gap-x-2 gap-y-0.5"
      >
        <b>{meeting ? <Creatures lines={drawn.creatures} /> : drawn.text || 'Nothing comes.'}</b>
        {meeting && <Mood meeting={meeting} />}
        <span className="text-soft text-[13px] empty:hidden">
          {past.filter(Boolean).join(', ')}
        </span>
      </div>
      <div className="flex shrink-0 items-center">
        {meeting && (
          <>
            <FightButtons
              roster={drawn.creatures}
              hotkey={hasKeys && !isDrawing ? 'x' : undefined}
              begin={(opening) => ({ type: 'encounter.fight', ...opening })}
            />
            <IconButton
              icon={SlidersHorizontal}
              label="See the dice, or change the encounter"
              onClick={() => setChanging(true)}
            />
          </>
        )}
        {foeRolls === 'gm' && (
          <RealRoll
            label="My own roll on the wandering table"
            placeholder="row"
            onRoll={(total) => void send({ type: 'encounter.roll', total })}
          />
        )}
        <IconButton
          icon={RotateCw}
          label="Roll the encounter again"
          onClick={() => void send({ type: 'encounter.roll' })}
        />
        <IconButton
          icon={X}
          label="Let the encounter pass"
          title="Let it pass (P)"
          aria-keyshortcuts="P"
          onClick={letPass}
        />
      </div>
      <div className="col-span-2 col-start-2 pr-2 text-[13px] empty:hidden">
        {meeting && drawn.text && <p>{drawn.text}</p>}
        {drawn.problem && <p className="text-red">{drawn.problem}</p>}
      </div>
      {isChanging && meeting && (
        <EncounterDialog
          encounter={encounter}
          meeting={meeting}
          onClose={() => setChanging(false)}
        />
      )}
    </section>
  );
}

/** What the last wandering check brought, until it is fought or let pass. */
export function EncounterLine(): ReactElement | null {
  const { site } = useDesk();
  const { encounter } = useDelve();
  return encounter?.siteId === site.record.id ? <Wanderers encounter={encounter} /> : null;
}
