import { Dices, Map } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { sumOf } from '@/lib/engine/numbers';
import { counted, listOf } from '@/lib/engine/words';
import { goldWords } from '@/lib/places/stocking/budget';
import type { PreviewRow } from '@/lib/places/stocking/preview/rows';
import { worthOf } from '@/lib/prep/records/hoard';
import { useDesk } from '../../desk';
import { useStocking } from '../use-stocking';

function Card({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="bg-panel grid shrink-0 justify-items-start gap-2 border-b px-4 py-3">
      <h2 className="font-title text-xl font-semibold wrap-anywhere">{title}</h2>
      {children}
    </div>
  );
}

function BeforeRolling({ rows, waiting }: { rows: PreviewRow[]; waiting: number }): ReactElement {
  const { roll, isReady } = useStocking();
  const passedOver = rows.length - waiting;
  useHotkeys({ U: ({ repeat }) => repeat || roll() });
  return (
    <Card title={`${counted(waiting, 'room')} to stock`}>
      <p className="text-soft">
        The dice give each room its monsters, treasure, traps and dressing. It is all a preview
        until you accept it, and any room can be rerolled, locked or edited.
        {passedOver > 0 &&
          ` The roll passes over ${counted(passedOver, 'room')}, stocked already or left out.`}
      </p>
      <Button tone="go" icon={Dices} hotkey="U" disabled={!isReady} onClick={() => roll()}>
        Roll {counted(waiting, 'room')}
      </Button>
    </Card>
  );
}

function Stocked({ rows }: { rows: PreviewRow[] }): ReactElement {
  const { level, openView } = useDesk();
  const groups = rows.flatMap((row) => row.groups);
  const hoards = rows.flatMap((row) => row.hoards);
  const traps = rows.flatMap((row) => row.traps);
  const past = rows.flatMap((row) => row.past);
  if (groups.length + hoards.length + traps.length + past.length === 0) {
    return (
      <Card title="No room is left to roll">
        <p className="text-soft">
          Each was left out, or accepted as empty. Select one and take it back in.
        </p>
      </Card>
    );
  }
  const gold = sumOf(hoards, (hoard) => worthOf(hoard));
  const held = [
    counted(groups.length, 'group'),
    counted(traps.length, 'trap'),
    `${counted(hoards.length, 'hoard')} worth ${goldWords(gold)}`,
  ];
  const dealtWith = ['group', 'trap', 'hoard'].flatMap((kind) => {
    const { length } = past.filter((each) => each.kind === kind);
    return length > 0 ? counted(length, kind) : [];
  });
  return (
    <Card title={`${level.name} is stocked`}>
      <p>
        It {past.length > 0 && 'still '}holds {listOf(held)}.
        {dealtWith.length > 0 && ` The party has dealt with ${listOf(dealtWith)}.`}
      </p>
      <p className="text-soft text-[13px]">
        Rooms that you add later wait here to be rolled. To roll an empty room again, select it and
        take it back in. For any other, first remove its monsters and hoard in its entry.
      </p>
      <Button icon={Map} onClick={() => openView('map')}>
        See the level
      </Button>
    </Card>
  );
}

/** Before the first roll, and after accepting. */
export function NoPreview({
  rows,
  waiting,
}: {
  rows: PreviewRow[];
  waiting: number;
}): ReactElement {
  return waiting > 0 ? <BeforeRolling rows={rows} waiting={waiting} /> : <Stocked rows={rows} />;
}
