import { postgresPool } from '../../database/database';
import { interceptStatements, type Statement } from '../../testing/statements';

export type Fault = (statement: Statement) => Promise<never>;

function driverError() {
  return Object.assign(new Error('disk I/O error'), { code: 'SQLITE_IOERR', rawCode: 10 });
}

/** The database turns the statement down. */
export const refuse: Fault = async ({ sql, sendInstead }) => {
  // A failed commit always ends PostgreSQL's transaction, and may leave SQLite's open.
  if (sql === 'COMMIT' && postgresPool()) await sendInstead('ROLLBACK');
  throw driverError();
};

/** The database does it, and the connection breaks before it can say so. */
export const loseAnswer: Fault = async ({ send }) => {
  await send();
  throw driverError();
};

/** BEGIN and COMMIT count, and so does a notice to the other processes. */
function isWrite(sql: string) {
  return !/^\s*(SELECT|ROLLBACK)/.test(sql) || sql.includes('pg_notify');
}

/** Gives a function that does some work, with a fault at one of its writes if asked. */
export async function hireSaboteur() {
  let plan: { writes: string[]; at?: number; fault?: Fault } | undefined;
  await interceptStatements((statement) => {
    if (!plan || !isWrite(statement.sql)) return statement.send();
    const place = plan.writes.push(statement.sql) - 1;
    return place === plan.at ? plan.fault(statement) : statement.send();
  });

  return async (work: () => Promise<Response>, at?: number, fault?: Fault) => {
    const writes: string[] = [];
    plan = { writes, at, fault };
    const { status } = await work().finally(() => (plan = undefined));
    return { status, writes };
  };
}
