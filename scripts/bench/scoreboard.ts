export type Unit = 'ms' | 'kB' | 'MB';

/** A figure that may be at most so many times another, from the same run. */
export interface Ratio {
  milliseconds: number;
  against: number;
  most: number;
}

interface Line {
  what: string;
  figure: string;
  target: string;
  isMet: boolean;
}

/** Each figure beside its target. One that could not be measured is NaN, and so is missed. */
export class Scoreboard {
  private readonly lines: Line[] = [];

  get isAllMet(): boolean {
    return this.lines.every(({ isMet }) => isMet);
  }

  addRatio(what: string, { milliseconds, against, most }: Ratio): void {
    const ratio = milliseconds / against;
    const figure = `${ratio.toFixed(2)}× (${milliseconds.toFixed(1)} / ${against.toFixed(1)} ms)`;
    this.lines.push({ what, figure, target: `${most}×`, isMet: ratio <= most });
  }

  addAmount(what: string, amount: number, most: number, unit: Unit): void {
    const figure = `${amount.toFixed(1)} ${unit}`;
    this.lines.push({ what, figure, target: `${most} ${unit}`, isMet: amount <= most });
  }

  report(): string {
    const rows = [
      ['what', 'measured', 'at most', ''],
      ...this.lines.map((line) => [
        line.what,
        line.figure,
        line.target,
        line.isMet ? 'met' : 'MISSED',
      ]),
    ];
    const widthOf = (column: number): number =>
      Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
    const table = rows.map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('   ')
        .trimEnd(),
    );
    const met = this.lines.filter(({ isMet }) => isMet).length;
    return [...table, '', `${met} of ${this.lines.length} targets met.`].join('\n');
  }
}
