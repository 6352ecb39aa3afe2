/** What `npm run simulate` asks of the simulation's test file, as JSON in this variable. */
export const PLAN_VARIABLE = 'TABLEWRIGHT_SIMULATION';

export interface Plan {
  ruleSetIds: string[];
  seeds: number[];
  steps: number;
  /** Where to write the totals when the last game is over. */
  totalsFile?: string;
}

export interface Totals {
  /** Those that were played to the end with nothing amiss. */
  games: number;
  steps: number;
  moves: Record<string, number>;
  commands: Record<string, { done: number; refused: number }>;
}

export function neverDone({ commands }: Totals): string[] {
  return Object.entries(commands).flatMap(([name, { done }]) => (done === 0 ? name : []));
}
