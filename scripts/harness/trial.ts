import { constants } from 'node:os';
import { App, type AppOptions } from './app';
import { openClub, type Game } from './club';
import { Cluster } from './cluster';

export const FAILED = 1;
export const BAD_USAGE = 2;

const MOST_PROBLEMS_SHOWN = 20;
const LAST_OUTPUT_SHOWN = 3000;

/** One run. Whatever is started through it is ended with it, however it ends. */
export class Trial {
  private readonly problems: string[] = [];
  private readonly apps: App[] = [];
  private readonly endings: (() => unknown)[] = [];

  /** Prints the verdict, and says whether it passed. */
  static async run(
    title: string,
    work: (trial: Trial) => Promise<void>,
    { praise = 'Passed.' } = {},
  ): Promise<boolean> {
    const trial = new Trial();
    const interrupt = (signal: 'SIGINT' | 'SIGTERM'): void =>
      void trial.end().finally(() => process.exit(128 + constants.signals[signal]));
    process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

    console.log(`\n== ${title}`);
    await work(trial).catch((error: Error) => trial.fail(error.stack ?? error.message));
    if (trial.problems.length > 0) trial.printProblems();
    else if (praise) console.log(praise);
    await trial.end();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    return trial.problems.length === 0;
  }

  fail(...problems: string[]): void {
    this.problems.push(...problems);
  }

  require(holds: boolean, problem: string): void {
    if (!holds) this.fail(problem);
  }

  atEnd(ending: () => unknown): void {
    this.endings.push(ending);
  }

  async startApp(options?: AppOptions): Promise<App> {
    const app = new App(options);
    this.apps.push(app);
    this.atEnd(() => app.dispose());
    await app.start();
    return app;
  }

  async startCluster(): Promise<Cluster> {
    const cluster = await Cluster.create();
    this.atEnd(() => cluster.dispose());
    return cluster;
  }

  async openClub(app: App, tables: number, seed: number): Promise<Game[]> {
    const games = await openClub(app, tables, seed);
    for (const game of games) this.atEnd(() => game.close());
    return games;
  }

  private printProblems(): void {
    const { problems, apps } = this;
    for (const { output } of apps) {
      console.log(`A server last printed:\n${output.slice(-LAST_OUTPUT_SHOWN)}`);
    }
    console.log(`FAILED. Problems found: ${problems.length}`);
    for (const problem of problems.slice(0, MOST_PROBLEMS_SHOWN)) console.log(`- ${problem}`);
  }

  /** The last thing started is the first to go. */
  private async end(): Promise<void> {
    for (let ending = this.endings.pop(); ending; ending = this.endings.pop()) {
      await Promise.resolve().then(ending).catch(console.error);
    }
  }
}
