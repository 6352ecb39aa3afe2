import { useState, type FormEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { NumberInput } from '@/components/ui/number-input';
import { notify } from '@/lib/client/notices';
import { GOLD_PER_TREASURE, goldWords } from '@/lib/places/stocking/budget';

interface TotalFieldProps {
  total: number;
  /** False refuses, and keeps what was typed. */
  onSet(total: number): boolean;
}

/** The level's total, in Treasure. */
export function TotalField({ total, onSet }: TotalFieldProps): ReactElement {
  const [typed, setTyped] = useState<{ value: number | null }>();
  const value = typed ? typed.value : total;

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (value === total) return;
    if (value === null || Number.isNaN(value))
      notify('Type the total as a whole number of Treasure.');
    else if (onSet(value)) setTyped(undefined);
  }

  return (
    <form onSubmit={submit} className="text-soft ml-auto flex items-center gap-1.5">
      <NumberInput
        aria-label="The level’s total, in Treasure"
        value={value}
        onChange={(next) => setTyped({ value: next })}
        onKeyDown={({ key }) => key === 'Escape' && setTyped(undefined)}
        className="min-h-7! w-14 px-1! py-0!"
      />
      {value === total ? `× ${goldWords(GOLD_PER_TREASURE)}` : <Button type="submit">Set</Button>}
    </form>
  );
}
