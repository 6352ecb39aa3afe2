import { ArrowLeftRight, RouteOff, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Checkbox, Select } from '@/components/ui/field';
import { usePrepActions } from '@/lib/client/prep';
import { changingWay, reversing, type ExitFields } from '@/lib/places/edits/exit-edits';
import { roomTitle, type Way } from '@/lib/places/site';
import type { Exit } from '@/lib/prep/records/room';
import { Bar } from './bar';
import { useMapEdits } from './use-map-edits';

const TYPES: Record<Exit['type'], string> = { door: 'Door', opening: 'Opening', stairs: 'Stairs' };
const FLAGS = [
  ['isSecret', 'Secret'],
  ['isLocked', 'Locked'],
  ['isStuck', 'Stuck'],
  ['isOneWay', 'One-way'],
] as const;

export function ExitBar({ way }: { way: Way }): ReactElement {
  const { edit } = usePrepActions();
  const { removeWay } = useMapEdits();
  const { from, to, exit } = way;

  function change(fields: ExitFields): void {
    edit(`changing an exit of ${roomTitle(from)}`, changingWay(way, fields));
  }

  function turnRound(): void {
    edit('turning an exit round', reversing(way));
  }

  return (
    <Bar aria-label="Selected exit">
      <span className="text-amber px-1 font-semibold">
        {from.key} {exit.isOneWay ? '→' : '–'} {to?.key ?? 'outside'}
      </span>
      <Select
        aria-label="Sort of exit"
        value={exit.type}
        onChange={({ target }) => change({ type: target.value as Exit['type'] })}
      >
        {Object.entries(TYPES).map(([type, name]) => (
          <option key={type} value={type}>
            {name}
          </option>
        ))}
      </Select>
      {FLAGS.map(([flag, name]) => (
        <Checkbox
          key={flag}
          checked={exit[flag]}
          onChange={({ target }) => change({ [flag]: target.checked })}
          className="px-1"
        >
          {name}
        </Checkbox>
      ))}
      {exit.isOneWay && to && (
        <IconButton icon={ArrowLeftRight} label="Turn it round" onClick={turnRound} />
      )}
      {exit.path.length > 0 && (
        <IconButton
          icon={RouteOff}
          label="Let it find its own way"
          onClick={() => change({ path: [] })}
        />
      )}
      <IconButton icon={Trash2} label="Remove the exit" onClick={() => removeWay(way)} />
    </Bar>
  );
}
