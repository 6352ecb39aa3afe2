// libsql is synchronous, and closes a file only once its statements have been collected. So SQL
// that reads a whole database runs in a process of its own: play goes on meanwhile, and afterwards
// the file is truly closed.
import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { assetPath } from '../package-root';

export type Statement = [sql: string, ...values: (string | number)[]];

export interface Job {
  file: string;
  statements: Statement[];
  /** Without it, not even a checkpoint changes the file. */
  writes?: boolean;
}

export type Row = Record<string, unknown>;

/** The rows of each statement, or the error that one of them raised. */
export type Outcome = { rows: Row[][] } | { code: string; message: string };

/** It is text so that it runs alike from every bundle, with no file of its own to be found. */
const PROGRAM = `
  // Ctrl+C reaches every process of the terminal, and a stopping server waits for this one.
  process.on('SIGINT', () => {});
  const Database = require('node:module').createRequire(process.argv[1])('libsql');
  const jobs = JSON.parse(require('node:fs').readFileSync(0, 'utf8'));
  const outcomes = jobs.map(({ address, statements }) => {
    try {
      const database = new Database(address);
      database.exec('PRAGMA busy_timeout = 5000');
      return { rows: statements.map(([sql, ...values]) => database.prepare(sql).all(values)) };
    } catch (error) {
      return { code: error.code ?? '', message: error.message };
    }
  });
  process.stdout.write(JSON.stringify(outcomes));
`;

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

export function runEachApart(jobs: Job[]): Promise<Outcome[]> {
  if (jobs.length === 0) return Promise.resolve([]);
  const input = jobs.map(({ file, statements, writes }) => ({
    address: `${pathToFileURL(file).href}?mode=${writes ? 'rw' : 'ro'}`,
    statements,
  }));
  return new Promise((resolve, reject) => {
    const child = execFile(
      process.execPath,
      ['--input-type=commonjs', '--eval', PROGRAM, assetPath('package.json')],
      { maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true },
      (error, output) => {
        if (!error) return resolve(JSON.parse(output) as Outcome[]);
        const how = error.signal ?? error.code;
        reject(new Error(`the process that reads the database stopped (${how})`));
      },
    );
    // A process that never started is reported above.
    child.stdin?.on('error', () => undefined).end(JSON.stringify(input));
  });
}

/** Gives the rows of each statement. What it throws has SQLite's `code`. */
export function rowsOf(outcome: Outcome): Row[][] {
  if ('rows' in outcome) return outcome.rows;
  throw Object.assign(new Error(outcome.message), { code: outcome.code });
}

export async function runApart(job: Job): Promise<Row[][]> {
  const [outcome] = (await runEachApart([job])) as [Outcome];
  return rowsOf(outcome);
}
