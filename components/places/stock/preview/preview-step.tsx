'use client';

import clsx from 'clsx';
import { useMemo, useState, type ReactElement } from 'react';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { standingOf } from '@/lib/places/stocking/preview/standing';
import { rowsOf, tallyOf } from '@/lib/places/stocking/preview/rows';
import { useDesk } from '../../desk';
import { hasMap } from '../../key/has-map';
import { roomBeside } from '../../site/find-rooms';
import { useStocking } from '../use-stocking';
import { BudgetPanel } from './budget-panel';
import { NoPreview } from './no-preview';
import { DoubledSpecials, Outmatched } from './preview-advice';
import { PreviewBar } from './preview-bar';
import { PreviewKey } from './preview-key';
import { PreviewMap } from './preview-map';
import { TableProblems } from './table-problems';
import { useRoomActions } from './use-room-actions';

const BESIDE_MAP =
  'border-t @2xl/site:w-[min(440px,54%)] @2xl/site:flex-none @2xl/site:border-t-0 @2xl/site:border-l';

/** The roll, on the map and in the key, until the GM accepts it. */
export function PreviewStep({ onAccepted }: { onAccepted(): void }): ReactElement {
  const { site, state, level, room, residents } = useDesk();
  const openStocking = useStocking();
  const { stocking, roll, problems } = openStocking;
  const [selectedId, select] = useState(room?.id);
  const actions = useRoomActions(openStocking, select);
  const rows = useMemo(
    () => rowsOf(site, state, stocking, residents),
    [site, state, stocking, residents],
  );
  const standing = useMemo(
    () =>
      standingOf(
        site,
        level,
        state,
        rows.flatMap(({ rolled }) => rolled ?? []),
      ),
    [site, level, state, rows],
  );
  const rooms = site.roomsOn(level.id);
  const open = rooms.find(({ id }) => id === selectedId);
  const step = (by: 1 | -1): void => select((roomBeside(rooms, open, rooms, by) ?? open)?.id);
  useHotkeys({ j: () => step(1), k: () => step(-1), Escape: open && (() => select(undefined)) });

  const tally = tallyOf(rows);
  const hasPreview = tally.rolled > 0;
  const isStocked = !hasPreview && tally.waiting === 0;
  const isMapped = hasMap(site, level);
  return (
    <div className="flex min-h-0 flex-1 flex-col">
      {hasPreview && <PreviewBar tally={tally} excess={standing.excess} onAccepted={onAccepted} />}
      <div className="flex min-h-0 flex-1 flex-col @2xl/site:flex-row">
        {isMapped && <PreviewMap rows={rows} open={open} isStocked={isStocked} onSelect={select} />}
        <div
          className={clsx(
            'flex min-h-0 min-w-0 flex-1 flex-col',
            isMapped ? BESIDE_MAP : 'mx-auto w-full max-w-3xl border-x',
          )}
        >
          {!hasPreview && <NoPreview rows={rows} waiting={tally.waiting} />}
          {!isStocked && <TableProblems problems={problems} />}
          {hasPreview && <Outmatched />}
          {hasPreview && <DoubledSpecials rows={rows} />}
          <PreviewKey
            key={level.id}
            rows={rows}
            standing={standing}
            openId={open?.id}
            isStocked={isStocked}
            actions={actions}
            onRoll={roll}
          />
          {hasPreview && (
            <BudgetPanel standing={standing} rows={rows} openId={open?.id} onSelect={select} />
          )}
        </div>
      </div>
    </div>
  );
}
