'use client';

import { useState, type ReactElement } from 'react';
import { NumberInput } from '@/components/ui/number-input';
import { notify } from '@/lib/client/notices';

interface RealRollProps {
  label: string;
  placeholder: string;
  onRoll(total: number): void;
}

/** Takes what the GM's own dice came to, on Enter. */
export function RealRoll({ label, placeholder, onRoll }: RealRollProps): ReactElement {
  const [total, setTotal] = useState<number | null>(null);

  function submit(): void {
    if (total === null) return;
    if (Number.isNaN(total)) return notify('Type your roll as a whole number.');
    onRoll(total);
    setTotal(null);
  }

  return (
    <NumberInput
      data-passes-hotkeys
      aria-label={label}
      title="Rolled real dice? Type the total, and press Enter."
      placeholder={placeholder}
      value={total}
      onChange={setTotal}
      onKeyDown={(event) => {
        if (event.key !== 'Enter') return;
        event.preventDefault();
        event.stopPropagation();
        submit();
      }}
      className="min-h-7! w-12 shrink-0 px-0! py-0! text-[13px] print:hidden"
    />
  );
}
