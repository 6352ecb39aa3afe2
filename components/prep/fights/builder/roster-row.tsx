import { Minus, Plus, Trash2 } from 'lucide-react';
import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import type { CreatureSummary } from '@/lib/engine/rule-set';
import { formatNumber } from '@/lib/engine/words';
import type { RosterLine } from '@/lib/prep/records/planned-fight';
import { lineWords } from '../roster-words';

interface RosterRowProps {
  line: RosterLine;
  /** Undefined when the bestiary no longer has it. */
  creature: CreatureSummary | undefined;
  partySize: number;
  /** It is the line that was last added to, which a long roster brings into view. */
  isLatest: boolean;
  onShow(): void;
  onStep(name: string, by: number): void;
  onRemove(name: string): void;
}

/** Its name is the one tab stop, and takes the keys that its buttons show. */
export function RosterRow({
  line,
  creature,
  partySize,
  isLatest,
  onShow,
  onStep,
  onRemove,
}: RosterRowProps): ReactElement {
  const libraryName = creature?.name ?? (line.name || 'Deleted creature');
  const called = line.name || libraryName;
  const { count, name, asides } = lineWords(line, libraryName, partySize);
  const figures = creature ? [creature.rank, `${formatNumber(creature.xp)} XP`] : [];
  const details = [...asides, ...figures].filter(Boolean).join(' · ');
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isLatest) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isLatest, count]);

  function handleKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (['+', '=', 'ArrowRight'].includes(event.key)) onStep(called, 1);
    else if (['-', 'ArrowLeft'].includes(event.key)) onStep(called, -1);
    else if (['Delete', 'Backspace'].includes(event.key)) onRemove(called);
    else return;
    event.preventDefault();
  }

  return (
    <li
      ref={row}
      onKeyDown={handleKey}
      className="focus-within:bg-amber/6 flex items-center gap-0.5 rounded-lg"
    >
      <IconButton
        icon={Minus}
        label={`One ${called} fewer`}
        tabIndex={-1}
        onClick={() => onStep(called, -1)}
      />
      <span className="font-title min-w-6 text-center text-lg whitespace-nowrap tabular-nums">
        {count}
      </span>{' '}
      <IconButton
        icon={Plus}
        label={`One ${called} more`}
        tabIndex={-1}
        onClick={() => onStep(called, 1)}
      />
      <button
        type="button"
        data-line
        title={`${name} · ${details}`}
        aria-label={`${count} ${name}`}
        aria-keyshortcuts="ArrowRight ArrowLeft Delete"
        onFocus={onShow}
        onClick={onShow}
        className="min-w-0 grow rounded-md px-1.5 py-0.5 text-left -outline-offset-1"
      >
        <b className="block truncate">{name}</b>{' '}
        <span className="text-soft block truncate text-xs">
          {!creature && <span className="text-red">No longer in the bestiary </span>}
          {details}
        </span>
      </button>
      <IconButton
        icon={Trash2}
        label={`Remove ${called}`}
        tabIndex={-1}
        onClick={() => onRemove(called)}
      />
    </li>
  );
}
