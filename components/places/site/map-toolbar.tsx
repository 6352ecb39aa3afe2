'use client';

import { ChevronDown, ChevronUp, MapPin, PencilRuler } from 'lucide-react';
import type { ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { Button } from '@/components/ui/button';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { addingLevel } from '@/lib/places/edits/site-edits';
import { roomTitle } from '@/lib/places/site';
import { DelveToggle } from '../delve/delve-tools';
import { useDesk } from '../desk';
import { roomBeside } from './find-rooms';
import { letGoOfFocus } from './let-go-of-focus';
import { PlaceTabs } from './place-tabs';
import { Toolbar } from './view-parts';

const STEPS = [
  { step: -1, hotkey: 'k', icon: ChevronUp, label: 'The room before' },
  { step: 1, hotkey: 'j', icon: ChevronDown, label: 'The next room' },
] as const;

function StepButton({ step, label, ...look }: (typeof STEPS)[number]): ReactElement {
  const { site, level, room, openRoom } = useDesk();
  const next = roomBeside(site.rooms, room, site.roomsOn(level.id), step);
  const open = (): void => next && openRoom(next.id);
  useHotkeys({
    [look.hotkey]: () => {
      letGoOfFocus();
      open();
    },
  });
  return (
    <Button
      {...look}
      tone="quiet"
      aria-label={label}
      title={label}
      disabled={!next}
      onClick={open}
      className="px-1.5!"
    />
  );
}

export function MapToolbar(): ReactElement {
  const { site, state, level, room, isDrawing, openLevel, openRoom, setDrawing } = useDesk();
  const { edit } = usePrepActions();
  const partyRoom = site.room(state.partyRoomId);
  useHotkeys({ d: () => setDrawing(!isDrawing) });

  function addLevel(): void {
    const changes = addingLevel(site, newRecordId);
    if (edit('adding a level', changes)) openLevel(changes[0].id);
  }

  return (
    <Toolbar>
      <PlaceTabs label="Levels" places={site.levels} openId={level.id} onOpen={openLevel} />
      <AddButton onClick={addLevel}>Add a level</AddButton>
      <div className="ml-auto flex items-center gap-1">
        {partyRoom && partyRoom !== room && (
          <Button tone="quiet" icon={MapPin} hotkey="L" onClick={() => openRoom(partyRoom.id)}>
            <span className="max-w-48 truncate">Party: {roomTitle(partyRoom)}</span>
          </Button>
        )}
        <DelveToggle />
        {STEPS.map((step) => (
          <StepButton key={step.hotkey} {...step} />
        ))}
        <Button
          icon={PencilRuler}
          hotkey="d"
          aria-pressed={isDrawing}
          onClick={() => setDrawing(!isDrawing)}
          className="aria-pressed:border-amber aria-pressed:text-amber ml-1"
        >
          Draw
        </Button>
      </div>
    </Toolbar>
  );
}
