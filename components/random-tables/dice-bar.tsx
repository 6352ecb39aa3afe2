'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { counted } from '@/lib/engine/words';
import type { TableProblem } from '@/lib/places/tables/problems';
import { diceIn, followingRows, spreadEvenly, withDice } from '@/lib/places/tables/row-edits';
import { randomTableSchema, type RandomTable } from '@/lib/prep/records/random-table';
import { Cell } from './cell';
import type { EditTable } from './use-table-edit';

interface DiceBarProps {
  table: RandomTable;
  problems: TableProblem[];
  edit: EditTable;
  onSeek(rowId: string): void;
}

function diceFault(text: string): string | null {
  return randomTableSchema.shape.dice.safeParse(diceIn(text)).error?.issues[0]?.message ?? null;
}

export function DiceBar({ table, problems, edit, onSeek }: DiceBarProps): ReactElement {
  const faultyIds = [...new Set(problems.flatMap(({ rowId }) => rowId ?? []))];
  const first = table.rows.find(({ id }) => faultyIds.includes(id));
  return (
    <div className="flex flex-wrap items-start gap-x-3 gap-y-1.5">
      <span aria-hidden className="label py-2 pl-2">
        Dice
      </span>
      <div className="w-28">
        <Cell
          label="Dice"
          value={table.dice}
          check={diceFault}
          onFocus={(event) => event.target.select()}
          onSave={(dice) =>
            edit('changing the dice of', (latest) => withDice(latest, diceIn(dice)))
          }
          className="bg-page border py-1! font-semibold"
        />
      </div>
      <div className="flex min-h-8 flex-1 flex-wrap items-center gap-x-2 gap-y-1 print:hidden">
        {table.followsRows ? (
          <p className="text-soft text-[13px]">
            One side for each row, until you set the dice or a range.
          </p>
        ) : (
          table.rows.length > 0 && (
            <>
              <Button onClick={() => edit('spreading the rows of', spreadEvenly)}>
                Spread the rows evenly
              </Button>
              <Button tone="quiet" onClick={() => edit('fitting the dice of', followingRows)}>
                Fit the dice to the rows
              </Button>
            </>
          )
        )}
        <span role="status" className="ml-auto">
          {first && (
            <button
              type="button"
              title="Go to the first"
              onClick={() => onSeek(first.id)}
              className="min-h-6 rounded-full"
            >
              <Chip tone="red">{counted(faultyIds.length, 'row')} to mend</Chip>
            </button>
          )}
        </span>
      </div>
    </div>
  );
}
