import type { Game } from '../harness/club';
import type { Outcome } from '../harness/table-client';

/** Counts the commands that faults have caught in flight, to show that they struck home. */
export class Caught {
  private readonly atEachFault: Outcome[][] = [];

  /** Call it at the moment of a fault. */
  note(games: readonly Game[]): void {
    this.atEachFault.push(games.flatMap(({ table }) => table.pending ?? []));
  }

  /** One whose answer got out in time was not caught. */
  private get cutShort(): Outcome[][] {
    return this.atEachFault.map((outcomes) => outcomes.filter(({ failures }) => failures.length));
  }

  get count(): number {
    return this.cutShort.flat().length;
  }

  describe(faults: string): string {
    // A command that was done already is answered with the whole table.
    const committed = this.cutShort.map((each) =>
      each.filter(({ reply }) => reply?.update.isWhole),
    );
    const among = (lists: Outcome[][]): number => lists.filter(({ length }) => length > 0).length;
    return [
      `${among(this.cutShort)} of ${this.atEachFault.length} ${faults} caught ${this.count} commands in flight.`,
      `${among(committed)} caught ${committed.flat().length} that had committed and not been answered.`,
    ].join(' ');
  }
}
