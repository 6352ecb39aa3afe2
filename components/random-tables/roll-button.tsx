'use client';

import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton, type ButtonTone } from '@/components/ui/button';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { RealRoll } from './real-roll';
import { useRollTable } from './use-roll-table';

export function RollButton({
  table,
  tone,
}: {
  table: RandomTable;
  tone?: ButtonTone;
}): ReactElement {
  const roll = useRollTable();
  return (
    <span className="flex shrink-0 items-center gap-1">
      <RealRoll
        label={`My own dice for ${table.name}`}
        placeholder={table.dice}
        onRoll={(total) => void roll(table.id, total)}
      />
      <Button
        tone={tone}
        icon={Dices}
        aria-label={`Roll ${table.name}`}
        onClick={() => roll(table.id)}
      >
        Roll
      </Button>
    </span>
  );
}

/** Stands after a table's name in running text. */
export function RollMark({ table }: { table: RandomTable }): ReactElement {
  const roll = useRollTable();
  return (
    <IconButton
      icon={Dices}
      label={`Roll ${table.name}`}
      onClick={() => roll(table.id)}
      className="text-amber! -my-1 ml-0.5 size-6! align-middle"
    />
  );
}
