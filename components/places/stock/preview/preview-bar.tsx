import { Check, Dices, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { notify } from '@/lib/client/notices';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { counted } from '@/lib/engine/words';
import type { Tally } from '@/lib/places/stocking/preview/rows';
import { ContentIcon } from '../../map/content-marks';
import { useAccepting } from '../use-accepting';
import { useStocking } from '../use-stocking';

function Counts({ tally }: { tally: Tally }): ReactElement {
  const { monsters, hoards, traps, empty, locked, waiting } = tally;
  const held = [
    ['monster', `${monsters} with monsters`],
    ['hoard', counted(hoards, 'hoard')],
    ['trap', counted(traps, 'trap')],
  ] as const;
  const rest = [
    `${empty} empty`,
    locked > 0 && `${locked} locked`,
    waiting > 0 && `${waiting} not rolled yet`,
  ];
  return (
    <p
      role="status"
      aria-label="In the preview"
      className="flex grow basis-72 flex-wrap items-center gap-x-4 text-[13px] tabular-nums"
    >
      <b className="font-semibold">{counted(tally.rolled, 'room')} rolled </b>
      {held.map(([kind, words]) => (
        <span key={kind} className="flex items-center gap-1.5">
          <ContentIcon kind={kind} look="rolled" />
          {words}{' '}
        </span>
      ))}
      <span className="text-soft">{rest.filter(Boolean).join(' · ')}</span>
    </p>
  );
}

interface PreviewBarProps {
  tally: Tally;
  /** Rolled gold that the budget has no room for. */
  excess: number;
  onAccepted(): void;
}

/** What the preview holds, and what can be done to the whole of it. */
export function PreviewBar({ tally, excess, onAccepted }: PreviewBarProps): ReactElement {
  const { stocking, save, roll, isReady } = useStocking();
  const acceptPreview = useAccepting();

  function rerollAll(): void {
    if (tally.locked < tally.rolled + tally.waiting) roll();
    else notify('Every room is locked, so there is nothing to roll again.');
  }

  function accept(): void {
    if (acceptPreview()) onAccepted();
  }

  useHotkeys({ U: ({ repeat }) => repeat || rerollAll(), A: ({ repeat }) => repeat || accept() });

  return (
    <div className="flex min-h-10 shrink-0 flex-wrap items-center gap-1.5 border-b py-1 pr-3 pl-5">
      <Counts tally={tally} />
      <Button
        tone="quiet"
        icon={Trash2}
        onClick={() => save('discarding the preview', { ...stocking, preview: [] })}
      >
        Discard
      </Button>
      <Button icon={Dices} hotkey="U" disabled={!isReady} onClick={rerollAll}>
        {tally.locked > 0 ? 'Reroll the rest' : 'Reroll all'}
      </Button>
      <Button tone={excess > 0 ? 'plain' : 'go'} icon={Check} hotkey="A" onClick={accept}>
        Accept
      </Button>
    </div>
  );
}
