'use client';

import clsx from 'clsx';
import { DoorClosed, DoorOpen, Lock, Pencil, Trash2, ChevronsUpDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Row } from '@/components/prep/editing/row';
import { DiceText } from '@/components/table/rollable';
import { Button } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { isOnPlainText } from '@/components/ui/plain-click';
import { usePrepActions } from '@/lib/client/prep';
import { sortInPlay } from '@/lib/places/delve/doors';
import { removingWay } from '@/lib/places/edits/exit-edits';
import { destinationOf, directionOf } from '@/lib/places/key/exit-words';
import { canLeaveBy, farEnd, type Way } from '@/lib/places/site';
import type { Room } from '@/lib/prep/records/room';
import { DoorButtons } from '../delve/door-buttons';
import { useDesk } from '../desk';
import { TrapAhead } from '../traps/trap-ahead';
import { useGoThrough } from './use-go-through';
import { useSendSaved } from './use-send-saved';

const ICONS = { opening: DoorOpen, door: DoorClosed, stairs: ChevronsUpDown };

interface ExitRowProps {
  room: Room;
  way: Way;
  /** Only shown here: the strip under the entry listens for it. */
  hotkey?: string;
  onEdit(): void;
}

export function ExitRow({ room, way, hotkey, onEdit }: ExitRowProps): ReactElement {
  const { site, state, openRoom } = useDesk();
  const { edit } = usePrepActions();
  const send = useSendSaved();
  const go = useGoThrough(room);
  const { exit, id: wayId } = way;
  const far = farEnd(way, room.id);
  const where = destinationOf(site, way, room);
  const isAgainst = !canLeaveBy(way, room.id);
  const Icon = exit.isLocked ? Lock : ICONS[exit.type];

  const remove = (): boolean => edit(`removing the exit to ${where}`, removingWay(way));
  const actions = [
    { label: 'Edit', icon: Pencil, run: onEdit },
    { label: 'Remove', icon: Trash2, danger: true, run: remove },
  ];

  return (
    <li className="py-1">
      <Row name={`the exit to ${where}`} actions={actions} className="flex items-start gap-2">
        <Icon aria-hidden size={15} className="text-faint mt-1.5 shrink-0" />
        <p
          onClick={(event) => isOnPlainText(event) && onEdit()}
          className="text-soft min-w-0 grow cursor-text py-0.5 text-[13px] wrap-anywhere"
        >
          {far ? (
            <button
              type="button"
              title="Open its entry"
              onClick={() => openRoom(far.id)}
              className="named text-ink mr-1 min-h-6 text-left text-sm font-semibold"
            >
              {where}
            </button>
          ) : (
            <b className="text-ink mr-1 text-sm leading-6">{where}</b>
          )}{' '}
          <TrapAhead roomId={far?.id} />{' '}
          <span className={clsx(exit.isSecret && 'text-amber')}>{sortInPlay(way, state)}</span>
          {exit.isOneWay && (
            <span className={clsx(isAgainst && 'text-red')}>, {directionOf(way, room)}</span>
          )}
          {exit.note && (
            <span className="block">
              <DiceText text={exit.note} label={where} />
            </span>
          )}
        </p>
        {exit.isSecret && (
          <Checkbox
            aria-label={`Found: the secret way to ${where}`}
            checked={state.waysFound.includes(wayId)}
            onChange={({ target }) =>
              send({ type: 'exit.find', roomId: room.id, wayId, isFound: target.checked })
            }
            className="text-soft min-h-7! shrink-0 gap-1.5! text-[13px]"
          >
            Found
          </Checkbox>
        )}
        <Button
          tone={isAgainst ? 'danger' : 'plain'}
          hotkey={hotkey}
          aria-label={`${isAgainst ? 'Go anyway' : 'Go'}: ${where}`}
          title={isAgainst ? 'It only opens from the other side' : 'The party goes through'}
          onClick={() => go(way)}
          className="px-2!"
        >
          {isAgainst ? 'Go anyway' : 'Go'}
        </Button>
      </Row>
      <DoorButtons room={room} way={way} />
    </li>
  );
}
