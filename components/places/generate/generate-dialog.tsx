'use client';

import clsx from 'clsx';
import { Dices, Undo2 } from 'lucide-react';
import { memo, useDeferredValue, useMemo, useState, type ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Checkbox, Problem } from '@/components/ui/field';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { seededDice } from '@/lib/dice';
import { counted } from '@/lib/engine/words';
import { building, isBlank, roomAbove } from '@/lib/places/generate/building';
import { generatePlan, type PlanOptions } from '@/lib/places/generate/generate-plan';
import { tooManyRooms } from '@/lib/places/owners';
import { roomTitle, type Site } from '@/lib/places/site';
import { useDesk } from '../desk';
import { StillMap } from '../map/still-map';
import { PlanFields } from './plan-fields';

const USUAL: PlanOptions = { rooms: 16, style: 'built', loops: 'some', sections: 1 };

/** A large plan is slow to draw, and must not be drawn again for each key that is typed. */
const Preview = memo(StillMap);

function tallyOf(site: Site, levelId: string): string {
  const rooms = site.roomsOn(levelId);
  const inside = new Set(rooms);
  const ways = site.ways.filter(({ from, to }) => to && inside.has(from) && inside.has(to));
  return [
    counted(rooms.length, 'room'),
    counted(ways.length - rooms.length + 1, 'loop'),
    counted(ways.filter(({ exit }) => exit.isSecret).length, 'secret door'),
  ].join(' · ');
}

export function GenerateDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { site, level, openLevel } = useDesk();
  const { edit } = usePrepActions();
  const [asked, setAsked] = useState(() => ({ options: USUAL, seed: newRecordId(), turn: 0 }));
  const [opensOutside, setOpensOutside] = useState(false);
  const shown = useDeferredValue(asked);
  const plan = useMemo(
    () => generatePlan(shown.options, seededDice(`${shown.seed} ${shown.turn}`), newRecordId),
    [shown],
  );
  const built = useMemo(
    () => building(site, level, plan, opensOutside, newRecordId),
    [site, level, plan, opensOutside],
  );
  const above = roomAbove(site, level);
  const problem = tooManyRooms(site.record.name, built.site.rooms.length);
  const turnBy = (by: number): void => setAsked({ ...asked, turn: asked.turn + by });

  function accept(): void {
    if (!edit(`generating ${built.level.name}`, built.changes)) return;
    onClose();
    openLevel(built.level.id);
  }

  return (
    <Dialog title="Generate a plan" width="whole" onClose={onClose}>
      <div className="flex min-h-0 grow max-md:flex-col">
        <div className="flex shrink-0 flex-col gap-4 overflow-y-auto p-4 md:w-72 md:border-r">
          <div className="flex items-center gap-1">
            <Button icon={Dices} className="grow" onClick={() => turnBy(1)}>
              Another
            </Button>
            <IconButton
              icon={Undo2}
              label="The one before"
              disabled={asked.turn === 0}
              onClick={() => turnBy(-1)}
            />
          </div>
          <PlanFields
            options={asked.options}
            onChange={(options) => setAsked({ ...asked, options })}
          />
          {above && (
            <Checkbox
              checked={opensOutside}
              onChange={({ target }) => setOpensOutside(target.checked)}
            >
              An entrance from outside too
            </Checkbox>
          )}
          <div className="mt-auto grid gap-2">
            <p className="text-soft text-[13px] wrap-anywhere">
              {isBlank(site, level)
                ? `It fills ${level.name}.`
                : `${level.name} stays as it is, and this becomes ${built.level.name}.`}
              {above && ` Stairs come down to it from ${roomTitle(above)}.`} Every room and door can
              be changed afterwards.
            </p>
            <Problem>{problem}</Problem>
            <Button tone="go" disabled={shown !== asked || problem !== null} onClick={accept}>
              Use this plan
            </Button>
          </div>
        </div>
        <figure
          className={clsx(
            'flex min-h-0 min-w-0 grow flex-col gap-2 p-4',
            shown !== asked && 'opacity-50',
          )}
        >
          <Preview
            site={built.site}
            levelId={built.level.id}
            className="min-h-0 w-full grow basis-0"
          />
          <figcaption aria-live="polite" className="text-soft text-center text-[13px]">
            {tallyOf(built.site, built.level.id)}
          </figcaption>
        </figure>
      </div>
    </Dialog>
  );
}
