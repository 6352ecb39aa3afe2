import { useState, type KeyboardEvent } from 'react';
import type * as z from 'zod';
import { isSame } from '@/lib/prep/change';

interface ListDraft<Row> {
  rows: Row[];
  problem: string;
  /** Holds what is being typed. */
  type(rows: Row[]): void;
  /** Saves them if they fit, and otherwise holds them and says why not. */
  keep(rows: Row[]): void;
  /** For the element around the rows' fields. */
  keepsOnLeaving: { onBlur(): void; onKeyDown(event: KeyboardEvent): void };
}

/** A setting that is a list, edited a field at a time. */
export function useListDraft<Row, Saved extends Row>(
  saved: Saved[],
  schema: z.ZodType<Saved[]>,
  save: (rows: Saved[]) => void,
): ListDraft<Row> {
  const [typed, setTyped] = useState<Row[]>();
  const [problem, setProblem] = useState('');

  function keep(rows: Row[]): void {
    const { data, error } = schema.safeParse(rows);
    setProblem(error ? `Not saved yet. ${error.issues[0]?.message}` : '');
    setTyped(data ? undefined : rows);
    if (data && !isSame(data, saved)) save(data);
  }

  const keepTyped = (): void => typed && keep(typed);
  return {
    rows: typed ?? saved,
    problem,
    type: setTyped,
    keep,
    keepsOnLeaving: { onBlur: keepTyped, onKeyDown: ({ key }) => key === 'Enter' && keepTyped() },
  };
}
