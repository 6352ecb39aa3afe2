import { parseDice, rollExpression, seededDice } from '@/lib/dice';
import { systemDice } from '@/lib/server/system-dice';

const MAX_TIMES = 100_000;

export function roll(
  expression: string,
  options: { times?: string; seed?: string; json?: boolean },
): void {
  const length = timesFrom(options.times ?? '1');
  const parsed = parseDice(expression);
  const source = options.seed === undefined ? systemDice : seededDice(options.seed);

  if (options.json) {
    const totals = Array.from({ length }, () => rollExpression(parsed, source).total);
    console.log(JSON.stringify({ totals }));
    return;
  }
  for (let done = 0; done < length; done++) {
    const { working, note } = rollExpression(parsed, source);
    console.log(note ? `${working}  # ${note}` : working);
  }
}

function timesFrom(text: string): number {
  const times = /^\d+$/.test(text) ? Number(text) : 0;
  if (times >= 1 && times <= MAX_TIMES) return times;
  throw new Error(`--times takes a whole number from 1 to 100,000, not ${JSON.stringify(text)}.`);
}
