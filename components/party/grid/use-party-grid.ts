import { useState } from 'react';
import { readCoin } from '@/components/ledger/prize-draft';
import { useAwardsXp } from '@/components/ledger/use-awards-xp';
import type { HeroColumns } from '@/components/rulesets/party-panels';
import { useAcScale } from '@/components/table/use-ac-scale';
import { useCampaign } from '@/lib/client/use-campaign';
import { openingBalance, openingPurse } from '@/lib/engine/party/opening-balance';
import { isBlank, readRow, type Grid, type Newcomer, type Row, type RowFault } from './hero-row';
import { useGridDraft } from './use-grid-draft';

const FIRST_ROWS = 5;

export interface GridFault {
  message: string;
  row?: number;
  /** The columns at fault. */
  keys?: string[];
}

export interface PartyGridState {
  grid: Grid;
  rows: Row[];
  purse: string;
  /** All that stopped the last try, row by row. */
  faults: GridFault[];
  /** How many rows have something in them. */
  count: number;
  isEmpty: boolean;
  isSending: boolean;
  setRows(rows: Row[]): void;
  setPurse(text: string): void;
  discard(): void;
  /** Whether all of it went in. Whatever did not stays in the grid. */
  addAll(): Promise<boolean>;
}

function withRoomToGoOn(rows: Row[]): Row[] {
  const used = rows.findLastIndex((row) => !isBlank(row)) + 1;
  return Array.from({ length: Math.max(FIRST_ROWS, used + 1) }, (_, at) => rows[at] ?? {});
}

export function usePartyGrid(sheet: HeroColumns): PartyGridState {
  const { rules, queue } = useCampaign();
  const { label: acLabel, convert: convertAc } = useAcScale();
  const grid = { rules, sheet, awardsXp: useAwardsXp(), acLabel, convertAc };
  const [{ rows, purse }, keep] = useGridDraft();
  const [faults, setFaults] = useState<GridFault[]>([]);
  const [isSending, setIsSending] = useState(false);
  const count = rows.filter((row) => !isBlank(row)).length;
  const isEmpty = count === 0 && purse.trim() === '';

  function discard(): void {
    keep({ rows: [], purse: '' });
    setFaults([]);
  }

  function faultIn(row: number, found: RowFault[]): GridFault {
    const who = rows[row]?.name?.trim() || `Row ${row + 1}`;
    const message = `${who}: ${found.map(({ problem }) => problem).join(' ')}`;
    return { row, message, keys: found.flatMap(({ key }) => key ?? []) };
  }

  async function send(newcomers: Map<number, Newcomer>, coin: number): Promise<GridFault[]> {
    let waiting = rows;
    for (const [row, { hero, opening }] of newcomers) {
      const result = await queue.send({ type: 'hero.add', ...hero }, { quiet: true });
      if (!result.ok) return [faultIn(row, [{ problem: result.reason }])];
      waiting = waiting.with(row, {});
      keep({ rows: waiting, purse });
      const balance = openingBalance(result.entry, opening);
      if (balance) await queue.send(balance);
    }
    const result = coin > 0 ? await queue.send(openingPurse(coin), { quiet: true }) : undefined;
    if (result?.ok === false) return [{ message: result.reason }];
    discard();
    return [];
  }

  /** Nobody is added until every row can be read. */
  async function readAndSend(): Promise<GridFault[]> {
    const newcomers = new Map<number, Newcomer>();
    const found: GridFault[] = [];
    const heroes = queue.copy.get()?.table.state.party.heroes ?? [];
    const taken = heroes.map(({ name }) => name);
    for (const [at, row] of rows.entries()) {
      if (isBlank(row)) continue;
      const { value, faults: inRow } = readRow(grid, row, taken);
      if (value) newcomers.set(at, value);
      else found.push(faultIn(at, inRow));
      taken.push(row.name?.trim() ?? '');
    }
    const { value: coin, problem } = readCoin(purse, rules.coins);
    if (coin === undefined) return [...found, { message: `Shared purse: ${problem}` }];
    return found.length > 0 ? found : send(newcomers, coin);
  }

  async function addAll(): Promise<boolean> {
    if (isSending) return false;
    setIsSending(true);
    const found = await readAndSend();
    setIsSending(false);
    setFaults(found);
    return found.length === 0;
  }

  const state = { grid, purse, faults, count, isEmpty, isSending };
  return {
    ...state,
    rows: withRoomToGoOn(rows),
    setRows: (typed) => keep({ rows: typed, purse }),
    setPurse: (typed) => keep({ rows, purse: typed }),
    discard,
    addAll,
  };
}
