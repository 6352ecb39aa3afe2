import clsx from 'clsx';
import { Scissors } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { formatNumber } from '@/lib/engine/words';
import { roomTitle } from '@/lib/places/site';
import { standingWords } from '@/lib/places/stocking/preview/standing-words';
import { kitAfter } from '@/lib/places/stocking/kit';
import { spareIn, type Standing } from '@/lib/places/stocking/preview/standing';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import { fitting, hoardingTheRest } from '@/lib/places/stocking/preview/treasure';
import { resharing, type Resharing } from '@/lib/places/stocking/preview/resharing';
import { changed } from '@/lib/prep/change';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../../desk';
import { useKit } from '../use-kit';
import { useStocking } from '../use-stocking';
import { LevelMeter } from '../budget-meter';
import { SurplusDialog } from './surplus-dialog';
import { TotalField } from './total-field';

interface BudgetPanelProps {
  standing: Standing;
  rows: PreviewRow[];
  openId: string | undefined;
  onSelect(roomId: string): void;
}

/** How the preview's treasure stands against the budget, with a press for each way to even them. */
export function BudgetPanel({ standing, rows, openId, onSelect }: BudgetPanelProps): ReactElement {
  const { site, level } = useDesk();
  const { stocking, save } = useStocking();
  const { edit } = usePrepActions();
  const kitNow = useKit();
  const [isHoarding, setHoarding] = useState(false);
  const { budget, excess, shortfall, covering } = standing;
  const total = level.treasure ?? 0;
  const hasSpare = ({ roomId }: { roomId: string }): boolean =>
    spareIn(budget, site.room(roomId)?.sectionId ?? '') > 0;
  const takers = rows.filter(({ rolled }) => rolled && hasSpare(rolled));
  const canTopUp = [...standing.trimmed, ...standing.without].some(hasSpare);
  const isShort = excess > 0 || shortfall > 0 || budget.left < 0;
  const reshared = resharing(standing, total);

  function setTotal(treasure: number): boolean {
    if (!kitNow) return false;
    const { preview } = fitting(kitNow(), { ...level, treasure }, stocking);
    const changes = [changed(level, { treasure }), changed(stocking, { preview })];
    return edit(`the treasure of ${level.name}`, changes);
  }

  function reshare({ treasure, weights }: Resharing): void {
    if (!kitNow) return;
    const changes = [
      ...(treasure === total ? [] : [changed(level, { treasure })]),
      ...budget.sections.map(({ section }, place) => changed(section, { weight: weights[place] })),
    ];
    const { preview } = fitting(kitAfter(kitNow(), changes), { ...level, treasure }, stocking);
    edit('resharing the treasure', [...changes, changed(stocking, { preview })]);
  }

  function fit(): void {
    if (kitNow) save('fitting the treasure to the budget', fitting(kitNow(), level, stocking));
  }

  function hoardIn(room: Room): void {
    if (!kitNow) return;
    const next = hoardingTheRest(kitNow(), level, stocking, room.id);
    if (save(`the hoard in ${roomTitle(room)}`, next)) onSelect(room.id);
  }

  return (
    <section
      aria-label="Treasure"
      className="bg-panel grid shrink-0 grid-cols-1 gap-1.5 border-t px-3 py-2 text-[13px]"
    >
      <div className="flex items-center gap-2.5">
        <h3 className="label">Treasure</h3>
        <LevelMeter name={level.name} budget={budget} />
        <TotalField total={total} onSet={setTotal} />
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        <p
          role="status"
          className={clsx('grow', excess > 0 ? 'text-red' : !isShort && 'text-soft')}
        >
          {standingWords(standing)}
          {covering === null && ' A section with a weight of 0 gets no part of any total.'}
        </p>
        <div className="ml-auto flex flex-wrap justify-end gap-1.5 empty:hidden">
          {excess > 0 && (
            <Button tone="go" icon={Scissors} onClick={fit}>
              Trim to fit
            </Button>
          )}
          {excess === 0 && canTopUp && <Button onClick={fit}>Give them what is left</Button>}
          {reshared && (
            <Button
              title="Changes the sections’ weights, so that every room is paid for"
              onClick={() => reshare(reshared)}
            >
              {reshared.treasure > total
                ? `Reshare, and raise to ${formatNumber(reshared.treasure)} Treasure`
                : 'Move what is unspent'}
            </Button>
          )}
          {!reshared && covering !== null && covering !== total && (
            <Button
              title="The least total that pays for every room"
              onClick={() => setTotal(covering)}
            >
              {covering > total ? 'Raise' : 'Lower'} to {formatNumber(covering)} Treasure
            </Button>
          )}
          {excess === 0 && takers.length > 0 && (
            <Button onClick={() => setHoarding(true)}>Put it in a hoard</Button>
          )}
        </div>
      </div>
      {isHoarding && (
        <SurplusDialog
          budget={budget}
          rows={takers}
          openId={openId}
          onChoose={hoardIn}
          onClose={() => setHoarding(false)}
        />
      )}
    </section>
  );
}
