'use client';

import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { NumberInput } from '@/components/ui/number-input';
import { useStore } from '@/lib/client/store';
import { useSettings } from '@/lib/client/use-settings';
import { doorName, doorsOf, isFast, isSpiked } from '@/lib/places/delve/doors';
import { turnsUntilRest } from '@/lib/places/delve/reminders';
import { nameBeyond } from '@/lib/places/key/exit-words';
import type { Way } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { KeyButton } from './key-button';
import { realDie, useDelve, useSendRoll } from './use-delve';

/** The name of the room beyond gives way before the row breaks in two. */
const NAMES_A_ROOM = 'max-w-max min-w-0 grow basis-24';

function RealDie(): ReactElement {
  const typed = useStore(realDie);
  return (
    <NumberInput
      data-passes-hotkeys
      aria-label="A real d6, for the next roll"
      title="Rolled a real d6? Type it here, and then press what it was for."
      placeholder="d6"
      maxLength={1}
      value={typed}
      onChange={(value) => realDie.set(Number.isNaN(value) ? null : value)}
      className="min-h-7! w-10 px-0! py-0! text-[13px]"
    />
  );
}

/** Each key takes the likeliest door. Any other has its own buttons in the room's entry. */
function DoorDeeds({ room }: { room: Room }): ReactElement {
  const { site, state } = useDesk();
  const send = useSiteSend();
  const sendRoll = useSendRoll();
  const doors = doorsOf(site, state, room);
  const fast = doors.filter((way) => isFast(way, state));
  const toForce = fast.find(({ exit }) => !exit.isLocked) ?? fast[0];
  const unspiked = doors.filter((way) => !isSpiked(way, state));
  const toSpike = unspiked.find(({ id }) => id === state.cameBy) ?? unspiked[0];
  const beyond = (way: Way | undefined): ReactNode =>
    way && (
      <span className="text-soft max-w-32 truncate font-normal">{nameBeyond(site, way, room)}</span>
    );
  return (
    <>
      <KeyButton
        hotkey="l"
        title="Listen at each door ahead"
        disabled={doors.length === 0}
        onPress={() => sendRoll((roll) => ({ type: 'door.listen', roll }))}
      >
        Listen
      </KeyButton>
      <KeyButton
        hotkey="h"
        className={NAMES_A_ROOM}
        title={toForce ? `Force ${doorName(toForce, room)}` : 'No door here is stuck or locked'}
        disabled={!toForce}
        onPress={() =>
          toForce && sendRoll((roll) => ({ type: 'door.force', wayId: toForce.id, roll }))
        }
      >
        Force {beyond(toForce)}
      </KeyButton>
      <KeyButton
        hotkey="K"
        className={NAMES_A_ROOM}
        title={toSpike ? `Spike ${doorName(toSpike, room)} shut` : 'No door is left to spike'}
        disabled={!toSpike}
        onPress={() => toSpike && send({ type: 'door.spike', wayId: toSpike.id })}
      >
        Spike {beyond(toSpike)}
      </KeyButton>
    </>
  );
}

/** What the party can do in its room, a press each. */
export function Deeds({ room }: { room: Room }): ReactElement {
  const delve = useDelve();
  const send = useSiteSend();
  const sendRoll = useSendRoll();
  const untilRest = turnsUntilRest(delve, useSettings().settings.delve);
  const { isFleeing } = delve;
  const isRestDue = untilRest === 0 && !isFleeing;
  return (
    <div role="group" aria-label="The party’s deeds" className="flex flex-wrap items-center gap-1">
      <DoorDeeds room={room} />
      <KeyButton
        hotkey="y"
        title="Spend a turn searching the room"
        onPress={() => sendRoll((roll) => ({ type: 'delve.search', roll }))}
      >
        Search
      </KeyButton>
      <RealDie />
      <div className="ml-auto flex gap-1">
        <KeyButton
          hotkey="R"
          title="Spend a turn resting"
          onPress={() => send({ type: 'delve.rest' })}
          className={clsx(isRestDue && 'border-amber! bg-amber/12! text-amber!')}
        >
          {isRestDue ? 'Rest is due' : 'Rest'}
        </KeyButton>
        <KeyButton
          hotkey="F"
          tone={isFleeing ? 'danger' : 'plain'}
          title="In headlong flight, the rooms that they pass are not mapped"
          onPress={() => send({ type: 'delve.flee', isFleeing: !isFleeing })}
        >
          {isFleeing ? 'Stop fleeing' : 'Flee'}
        </KeyButton>
      </div>
    </div>
  );
}
