import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

interface TickProps {
  label: string;
  isTicked: boolean;
  onClick(): void;
}

/** A box in front of a line. It shows what the table holds, and so waits for the server. */
export function Tick({ label, isTicked, onClick }: TickProps): ReactElement {
  return (
    <button
      type="button"
      role="checkbox"
      aria-checked={isTicked}
      aria-label={label}
      onClick={onClick}
      className="group/tick -mx-[3.5px] -my-0.5 grid size-6 shrink-0 place-content-center rounded-md"
    >
      <span className="border-faint text-green group-hover/tick:border-ink grid size-[17px] place-content-center rounded border">
        {isTicked && <Check aria-hidden size={12} strokeWidth={3} />}
      </span>
    </button>
  );
}
