'use client';

import { Dices } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Problem } from '@/components/ui/field';
import { NumberInput } from '@/components/ui/number-input';
import { useTablePart } from '@/lib/client/use-table';
import { counted, listOf } from '@/lib/engine/words';
import { daysUntilDue } from '@/lib/places/restocking/clearing';
import { filledRoomsOf, trapsToReset } from '@/lib/places/restocking/emptied';
import { goldLeftFor } from '@/lib/places/restocking/gold-left';
import { sectionName } from '@/lib/places/section-name';
import { GOLD_PER_TREASURE, goldWords } from '@/lib/places/stocking/budget';
import { MAX_TREASURE, type Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { DialogFoot } from './dialog-foot';
import { RolledRooms } from './rolled-dialog';
import { RoomsToRoll } from './rooms-to-roll';
import { TablesFirst } from './tables-first';

interface RestockDialogProps {
  section: Section;
  onClose(): void;
}

const UNSOUND = 'Add a whole number of Treasure, from 0 to 1,000,000.';

function timingWords(daysLeft: number | null): string {
  if (daysLeft === null) return 'This is early: it has not been cleared.';
  return daysLeft > 0 ? `This is early: it is due in ${counted(daysLeft, 'day')}.` : 'It is due.';
}

function budgetWords(gold: number): string {
  if (gold > 0) return `Up to ${goldWords(gold)} can be placed.`;
  const over = gold < 0 ? `It is ${goldWords(-gold)} over its budget` : 'Its budget is spent';
  return `${over}, so no treasure will be placed.`;
}

function RestockForm(props: RestockDialogProps & { onRolled(): void }): ReactElement {
  const { section, onClose, onRolled } = props;
  const { site, state } = useDesk();
  const table = useTablePart((copy) => copy.table.state);
  const send = useSiteSend();
  const [typed, setTyped] = useState<number | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const [isRolling, setRolling] = useState(false);
  const filled = filledRoomsOf(site, table, section.id);
  const emptied = filled.flatMap(({ room, hindrance }) => (hindrance ? [] : room));
  const traps = trapsToReset(site, state, section.id);
  const treasure = typed ?? 0;
  const isSound = treasure >= 0 && treasure <= MAX_TREASURE;
  const gold = goldLeftFor(site, state, section) + (isSound ? treasure * GOLD_PER_TREASURE : 0);

  async function roll(): Promise<void> {
    if (!isSound) return;
    // A second press would roll again the rooms that the first left empty.
    if (isRolling || emptied.length + traps.length === 0) return;
    setRolling(true);
    const result = await send({ type: 'section.restock', sectionId: section.id, treasure });
    setRolling(false);
    if (!result.ok) return setProblem(result.reason);
    if (emptied.length > 0) onRolled();
    else onClose();
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <label className="flex items-center gap-2">
          <b>Treasure to add</b>
          <NumberInput
            placeholder="0"
            value={typed}
            onChange={setTyped}
            onKeyDown={({ key }) => key === 'Enter' && void roll()}
            className="w-20"
          />
        </label>
        <p className="text-soft tabular-nums">
          × {goldWords(GOLD_PER_TREASURE)}. <span className="text-ink">{budgetWords(gold)}</span>
        </p>
      </div>
      <RoomsToRoll filled={filled} />
      {traps.length > 0 && (
        <p className="text-soft -mt-2.5 text-[13px] wrap-anywhere">
          To be set again: {listOf(traps.map(({ name }) => name))}.
        </p>
      )}
      <TablesFirst section={section} onLeave={onClose} />
      <DialogFoot>
        <div className="min-w-0 flex-1">
          <Problem>{isSound ? problem : UNSOUND}</Problem>
        </div>
        <Button tone="quiet" onClick={onClose}>
          Cancel
        </Button>
        <Button
          tone="go"
          icon={Dices}
          disabled={emptied.length + traps.length === 0}
          onClick={() => void roll()}
        >
          Roll the restock
        </Button>
      </DialogFoot>
    </div>
  );
}

/** What a restock would roll and from what, and then what it gave. */
export function RestockDialog({ section, onClose }: RestockDialogProps): ReactElement {
  const { site, state } = useDesk();
  const minutes = useTablePart(({ table }) => table.state.clock.minutes);
  const [isRolled, setRolled] = useState(false);
  const name = sectionName(site, section);
  const timing = timingWords(daysUntilDue(state, section, minutes));
  return (
    <Dialog
      title={isRolled ? `Restocked: ${name}` : `Restock ${name}`}
      description={!isRolled && `${timing} Only emptied rooms are rolled again.`}
      width="wide"
      onClose={onClose}
    >
      {isRolled ? (
        <RolledRooms section={section} onClose={onClose} />
      ) : (
        <RestockForm section={section} onClose={onClose} onRolled={() => setRolled(true)} />
      )}
    </Dialog>
  );
}
