'use client';

import clsx from 'clsx';
import { Flag, Trash2, Zap } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { useSaveActions, type SaveOutcome } from '@/lib/client/use-saves';
import { SLOT_NAMES, type OwnSlot, type Slot, type SlotInfo } from '@/lib/formats/saves';
import { SaveFacts } from './save-facts';
import { SaveName } from './save-name';
import { briefly, whenSaved } from './save-words';

const WHILE_EMPTY: Partial<Record<Slot, string>> = {
  quick: 'One key, on any page',
  auto: 'Made when a session starts, or the party sets out',
};

function SlotMark({ slot, isFull }: { slot: Slot; isFull: boolean }): ReactElement {
  const marks: Partial<Record<Slot, ReactElement>> = {
    quick: <Zap size={14} />,
    auto: <Flag size={14} />,
  };
  return (
    <span
      aria-hidden
      title={SLOT_NAMES[slot]}
      className={clsx(
        'grid size-7 shrink-0 place-content-center rounded-full text-[13px] font-semibold',
        isFull ? 'bg-amber/12 text-amber' : 'text-faint border border-dashed',
      )}
    >
      {marks[slot] ?? slot}
    </span>
  );
}

interface SlotRowProps {
  info: SlotInfo;
  onChanged: (outcome: SaveOutcome) => void;
  onLoaded: (outcome: SaveOutcome) => void;
}

export function SlotRow({ info, onChanged, onLoaded }: SlotRowProps): ReactElement {
  const { slot, save, earlier } = info;
  const actions = useSaveActions();
  const [timesSaved, setTimesSaved] = useState(0);
  const isNamed = slot !== 'quick' && slot !== 'auto';

  async function saveIn(own: OwnSlot): Promise<void> {
    const outcome = await actions.save(own);
    if (outcome.ok) setTimesSaved((times) => times + 1);
    onChanged(outcome);
  }

  return (
    <div role="group" aria-label={SLOT_NAMES[slot]} className="flex gap-3 border-t py-2.5">
      <SlotMark slot={slot} isFull={save !== null} />
      <div className="grid min-w-0 grow grid-cols-1 gap-0.5">
        <div className="flex min-h-7 flex-wrap items-center gap-x-2 gap-y-1">
          <div className="flex min-w-0 flex-1 basis-80 items-center gap-3">
            {save && isNamed ? (
              <SaveName
                key={timesSaved}
                name={save.name}
                autoFocus={timesSaved > 0}
                onRename={(name) => actions.rename(save.id, name).then(onChanged)}
              />
            ) : (
              <h3 className={clsx('truncate font-semibold', save ? 'flex-1' : 'text-soft')}>
                {SLOT_NAMES[slot]}
                {save && slot === 'auto' && (
                  <span className="text-soft font-normal" title={save.name}>
                    {' '}
                    · {save.name}
                  </span>
                )}
              </h3>
            )}
            <span className="text-faint mr-1 shrink-0 text-[13px] tabular-nums">
              {save ? whenSaved(save) : (WHILE_EMPTY[slot] ?? 'Empty')}
            </span>
          </div>
          {slot === 'quick' && (
            <Button hotkey="q" className="w-30" onClick={() => void saveIn(slot)}>
              Quick save
            </Button>
          )}
          {isNamed && (
            <Button className="w-30" onClick={() => void saveIn(slot)}>
              {save ? 'Overwrite' : 'Save here'}
            </Button>
          )}
          <Button
            disabled={!save}
            onClick={() => save && void actions.load(save.id).then(onLoaded)}
          >
            Load
          </Button>
          <IconButton
            icon={Trash2}
            label="Delete"
            disabled={!save}
            onClick={() => save && void actions.remove(save.id).then(onChanged)}
          />
        </div>
        {save && <SaveFacts save={save} />}
        {earlier && (
          <p className="text-faint flex items-center gap-2 text-xs">
            <span className="truncate" title={`${earlier.name} · ${briefly(earlier)}`}>
              {save ? 'Replaced' : 'Deleted'}: {slot !== 'quick' && `${earlier.name} · `}
              {briefly(earlier)}
            </span>
            <button
              type="button"
              className="text-soft hover:text-ink min-h-6 shrink-0 font-medium underline underline-offset-4"
              onClick={() => void actions.putBack(earlier.id).then(onChanged)}
            >
              Put back
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
